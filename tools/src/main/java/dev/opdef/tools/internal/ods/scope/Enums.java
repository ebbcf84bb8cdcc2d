package dev.opdef.tools.internal.ods.scope;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.ir.kind.EnumKind;
import dev.opdef.tools.internal.ods.cpp.Expression;
import dev.opdef.tools.internal.ods.records.Def;
import dev.opdef.tools.internal.ods.source.Declaration;
import dev.opdef.tools.internal.ods.source.Doc;
import dev.opdef.tools.internal.ods.source.JavaClass;
import dev.opdef.tools.internal.ods.source.JavaNames;
import dev.opdef.tools.internal.ods.source.Literals;
import dev.opdef.tools.internal.ods.source.Use;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Declares enums as they are asked for. One in C++ is one in Java for each way that it is stored.
 */
public final class Enums {
  private static final String BRACKETED = "`<`$value`>`";
  private static final String BARE = "$value";

  private final Draft draft;
  private final Map<String, Optional<JavaValue>> known = new HashMap<>();

  Enums(Draft draft) {
    this.draft = draft;
  }

  public static boolean isEnum(Def def) {
    return def.is("EnumInfo") || def.is("EnumAttrInfo");
  }

  private static boolean isBits(Def info) {
    return !info.string("separator").isEmpty();
  }

  /** Returns the enum that stands for an attribute, if the attribute is nothing more than that. */
  public Optional<JavaValue> named(Entry attribute) {
    return attribute
        .def()
        .def("enum")
        .flatMap(
            info ->
                known.computeIfAbsent(
                    attribute.name(),
                    name ->
                        attribute.home().isPresent()
                            ? declareNamed(attribute, info, attribute.home().get())
                            : loaded(attribute, info)));
  }

  /** Returns an enum that is stored as an integer. */
  public Optional<JavaValue> numbered(Def info, Dialect user) {
    return unnamed(info, user, Use.of(EnumDef.class));
  }

  private Optional<JavaValue> unnamed(Def info, Dialect user, Use definition) {
    String origin =
        "enum " + Inventory.enumName(info) + " in " + user.name() + definition.elements();
    return known.computeIfAbsent(origin, key -> declare(origin, info, user, definition, "Value"));
  }

  /**
   * Returns an enum for a parameter of a type or an attribute.
   *
   * @param ownParser whether ODS reads it as an {@code EnumParameter}, whose flags have no quotes
   */
  Optional<JavaValue> parameter(Def info, Dialect user, boolean ownParser) {
    if (!isBits(info)) {
      return any(info, user);
    }
    boolean quoted = !ownParser && (info.flag("printBitEnumQuoted") || info.is("BitEnumAttr"));
    return quoted
        ? numbered(info, user)
        : unnamed(info, user, Use.of(EnumDef.class).with("quoted", "false"));
  }

  /** Returns an enum for a use that does not care how it is stored as an attribute. */
  public Optional<JavaValue> any(Def info, Dialect user) {
    return draft
        .inventory()
        .entries()
        .filter(
            entry ->
                entry
                    .def()
                    .def("enum")
                    .map(Inventory::enumName)
                    .equals(Optional.of(Inventory.enumName(info))))
        .flatMap(entry -> named(entry).stream())
        .findFirst()
        .or(() -> numbered(info, user));
  }

  private static String shape(Def attribute) {
    return attribute.string("assemblyFormat").replaceAll("\\s", "").replaceFirst("^``", "");
  }

  private Optional<JavaValue> declareNamed(Entry attribute, Def info, Dialect home) {
    boolean bare = shape(attribute.def()).equals(BARE);
    boolean isPlain = bare || shape(attribute.def()).equals(BRACKETED);
    Use definition =
        Use.of(EnumDef.class)
            .withString("name", attribute.mnemonic())
            .withIf(bare, "brackets", "false")
            .withIf(bare && isBits(info), "quoted", "false");
    return isPlain && !Parameters.isTyped(attribute.def())
        ? declare(attribute.name(), info, home, definition, "Kind")
        : Optional.empty();
  }

  private Optional<JavaValue> declare(
      String origin, Def info, Dialect home, Use definition, String suffix) {
    List<Def> cases = info.defs("enumerants");
    if (draft.concessions().firstReason(origin).isPresent()
        || cases.isEmpty()
        || cases.stream().anyMatch(each -> each.rawString("str").isEmpty())) {
      return Optional.empty();
    }
    JavaClass type = draft.claim(home, JavaNames.type(info.string("className"), "Enum"), suffix);
    JavaNames names = new JavaNames(List.of());
    Map<String, String> constants = new HashMap<>();
    List<String> body = new ArrayList<>();
    // Cases that have no value of their own all say -1.
    boolean numbered = cases.stream().filter(each -> each.number("value") == -1).count() < 2;
    for (Def each : cases) {
      String constant = names.claim(JavaNames.constant(each.string("symbol")), "_");
      constants.put(each.string("symbol"), constant);

      Use spelled =
          Use.of(Case.class)
              .withIf(numbered, "value", Literals.number(each.number("value")))
              .withString("spelling", each.rawString("str"));
      body.add(spelled.code());
      body.add(constant + (each.equals(cases.get(cases.size() - 1)) ? "" : ","));
    }
    long width = width(info);
    Use full =
        definition
            .withIf(width != Integer.SIZE, "width", Long.toString(width))
            .withIf(isBits(info), "bits", "true")
            .withIf(
                isBits(info) && !info.rawString("separator").equals("|"),
                "separator",
                Literals.string(info.rawString("separator")));
    Doc doc = Doc.of(info, "The cases of " + type.simpleName(), List.of());
    draft.add(
        Declaration.of(origin, type, doc, List.of(full), "public enum " + type.simpleName(), body));
    return Optional.of(value(type, info, constants));
  }

  /** Before MLIR 21 only the name of the C++ type said it. */
  private static long width(Def info) {
    Matcher digits = Pattern.compile("\\d{1,2}").matcher(info.string("underlyingType"));
    return info.flag("bitwidth")
        ? info.number("bitwidth")
        : digits.find() ? Long.parseLong(digits.group()) : Integer.SIZE;
  }

  private Optional<JavaValue> loaded(Entry attribute, Def info) {
    List<Def> cases = info.defs("enumerants");
    return cases.stream()
        .findFirst()
        .flatMap(
            first ->
                draft.inventory().loaded().enumeration(attribute.name(), first.rawString("str")))
        .map(kind -> value(JavaClass.of(kind.javaType()), info, constantsOf(kind, cases)));
  }

  private static Map<String, String> constantsOf(EnumKind<?> kind, List<Def> cases) {
    Map<String, String> constants = new HashMap<>();
    for (Def each : cases) {
      kind.ofSpelling(each.rawString("str"))
          .map(value -> value instanceof Set<?> flags ? flags.stream() : Stream.of(value))
          .ifPresent(
              values ->
                  constants.put(
                      each.string("symbol"),
                      values
                          .map(value -> ((Enum<?>) value).name())
                          .collect(Collectors.joining(", "))));
    }
    return constants;
  }

  private static JavaValue value(JavaClass type, Def info, Map<String, String> constants) {
    String boxed = isBits(info) ? JavaClass.generic(Set.class, type) : type.toString();
    return new JavaValue(boxed, List.of(), cpp -> constant(cpp, info, constants));
  }

  private static Optional<String> constant(
      Expression cpp, Def info, Map<String, String> constants) {
    return info.defs("enumerants").stream()
        .filter(each -> cpp.arguments().isEmpty() && each.string("symbol").equals(cpp.lastName()))
        .findFirst()
        .map(
            each ->
                isBits(info) && each.number("value") == 0
                    ? ""
                    : constants.get(each.string("symbol")));
  }
}
