package dev.opdef.tools.internal.ods.scope;

import dev.opdef.dsl.AsAttribute;
import dev.opdef.dsl.Param;
import dev.opdef.ir.spi.AbstractParameterized;
import dev.opdef.ir.type.Type;
import dev.opdef.tools.internal.ods.cpp.CppNames;
import dev.opdef.tools.internal.ods.records.Def;
import dev.opdef.tools.internal.ods.source.Accessors;
import dev.opdef.tools.internal.ods.source.JavaClass;
import dev.opdef.tools.internal.ods.source.Member;
import dev.opdef.tools.internal.ods.source.Use;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Decides for each type and attribute whether its parameters can be declared, and declares them.
 */
public final class Parameters {
  /** The accessor of an attribute's own type. */
  public static final String SELF_TYPE = "type";

  private static final Pattern WRAPPER =
      Pattern.compile("(ArrayRef|SmallVector|std::optional)<\\s*(.*?)\\s*>");

  /** MLIR lets an attribute's parser read the type that follows its closing bracket. */
  private static final Pattern ENDS_IN_A_TYPE =
      Pattern.compile("`:`\\s*(\\$\\w+|qualified\\(\\$\\w+\\))$");

  /** Those that a {@code long} can hold, which {@code uint64_t} is not. */
  private static final Pattern INTEGER =
      Pattern.compile("u?int(8|16|32)_t|int64_t|int|unsigned( int)?");

  private static final Pattern WIDENED =
      Pattern.compile("\\b(unsigned|size_t|uint\\d+_t|int(8|16)_t)\\b");

  /**
   * The outcome for one type or attribute.
   *
   * @param obstacle why its text is kept as it is, in which case it has no members
   */
  public record Outcome(List<Member> members, Optional<String> obstacle) {}

  private final Draft draft;
  private final Map<String, Outcome> outcomes = new HashMap<>();

  Parameters(Draft draft) {
    this.draft = draft;
  }

  /** Returns the outcome for a type or attribute that is to be written. */
  public Outcome of(Entry entry) {
    return outcomes.computeIfAbsent(entry.name(), name -> read(entry, entry.home().orElseThrow()));
  }

  /** Returns the parameters of a type or attribute, if they are declared by this import. */
  public Optional<List<Member>> declared(Entry entry) {
    return entry
        .home()
        .map(home -> of(entry))
        .filter(outcome -> outcome.obstacle().isEmpty())
        .map(Outcome::members);
  }

  /** Returns whether a parameter is the type that follows an attribute's text. */
  public static boolean isSelfType(Def.Argument parameter) {
    return parameter.def().filter(def -> def.is("AttributeSelfTypeParameter")).isPresent();
  }

  /** Returns whether Java holds numbers for a parameter that C++ does not. */
  public static boolean isWidened(Def.Argument parameter) {
    return WIDENED.matcher(cppType(parameter)).find();
  }

  /** Returns whether an attribute has a type. */
  public static boolean isTyped(Def def) {
    return def.hasTrait("TypedAttr")
        || def.hasTrait("ElementsAttr")
        || def.dag("parameters").stream().anyMatch(Parameters::isSelfType);
  }

  /** Returns whether C++ could store the type that follows an attribute's text. */
  public static boolean mayKeepType(Def def) {
    return isTyped(def)
        || (def.is("AttrDef")
            && def.dag("parameters").stream()
                .anyMatch(parameter -> cppType(parameter).endsWith("Type")));
  }

  private static String cppType(Def.Argument parameter) {
    return parameter.def().map(def -> def.string("cppType")).orElse(parameter.text());
  }

  private Outcome read(Entry entry, Dialect home) {
    Optional<String> obstacle = obstacle(entry);
    if (obstacle.isPresent()) {
      return new Outcome(List.of(), obstacle);
    }
    Accessors accessors =
        new Accessors(AbstractParameterized.class, isTyped(entry.def()) ? SELF_TYPE : "");
    List<Member> members = new ArrayList<>();
    for (Def.Argument parameter : entry.def().dag("parameters")) {
      Optional<Member> member = member(parameter, entry.def(), home, accessors);
      if (member.isEmpty()) {
        return new Outcome(
            List.of(), Optional.of("C++ reads its parameter `" + parameter.name() + "`"));
      }
      members.add(member.get());
    }
    return new Outcome(List.copyOf(members), Optional.empty());
  }

  private Optional<String> obstacle(Entry entry) {
    Def def = entry.def();
    String format = def.string("assemblyFormat");
    List<Def.Argument> parameters = def.dag("parameters");
    if (def.flag("hasCustomAssemblyFormat")
        || format.contains("custom<")
        || (format.isEmpty() && !parameters.isEmpty())) {
      return Optional.of("its syntax is written in C++");
    }
    if (!entry.isType() && ENDS_IN_A_TYPE.matcher(format).find()) {
      return Optional.of("its format goes on after the body");
    }
    if (isTyped(def) && parameters.stream().noneMatch(Parameters::isSelfType)) {
      return Optional.of("C++ gives its type");
    }
    return draft
        .concessions()
        .firstReason(entry.name())
        .map(reason -> "opdef refuses its declaration (" + reason + ")");
  }

  private Optional<Member> member(
      Def.Argument parameter, Def owner, Dialect home, Accessors accessors) {
    Optional<Def> def = parameter.def();
    String summary = def.map(each -> each.string("summary")).orElse("");
    if (isSelfType(parameter)) {
      return Optional.of(
          Accessors.member(
              parameter.name(),
              Use.of(Param.class),
              JavaClass.of(Type.class).toString(),
              summary,
              SELF_TYPE));
    }
    String cppType = cppType(parameter);
    Optional<JavaValue> found =
        def.filter(Parameters::isHandWritten).isPresent()
            ? Optional.empty()
            : value(cppType, def, home);
    if (found.isEmpty()) {
      return Optional.empty();
    }
    JavaValue value = found.get();
    boolean isRow = value.isList() && value.annotations().isEmpty();
    Use role =
        Use.of(Param.class)
            .withIf(
                isRow && owner.string("assemblyFormat").contains("struct("), "brackets", "false");
    String fallback = def.map(each -> each.string("defaultValue")).orElse("");
    boolean isNull = Set.of(cppType + "()", "nullptr", "std::nullopt", "{}").contains(fallback);
    boolean hasNoZero = cppType.contains("std::optional") || !value.annotations().isEmpty();
    Optional<Use> given =
        isNull && hasNoZero ? Optional.empty() : value.defaultOf(isNull ? zeroOf(value) : fallback);
    // An absent value is as good as a default that only C++ knows: both are left out of the text.
    String javaType =
        fallback.isEmpty() || given.isPresent() ? value.javaType() : value.optionalType();
    return Optional.of(
        accessors
            .member(parameter.name(), role, javaType, summary)
            .with(value.annotations())
            .with(given.stream().toList()));
  }

  private static String zeroOf(JavaValue value) {
    return value.equals(JavaValue.STRING) ? "\"\"" : value.isList() ? "{}" : "0";
  }

  private static boolean isHandWritten(Def parameter) {
    boolean hasCode =
        !parameter.string("parser").isEmpty() || !parameter.string("printer").isEmpty();
    return hasCode && !parameter.is("StringRefParameter") && !parameter.is("EnumParameter");
  }

  private Optional<JavaValue> value(String cppType, Optional<Def> parameter, Dialect home) {
    String name = CppNames.plain(cppType);
    Matcher wrapper = WRAPPER.matcher(name);
    if (wrapper.matches()) {
      Optional<JavaValue> inner = value(wrapper.group(2), parameter, home);
      // An annotation on a list would be about the list.
      return wrapper.group(1).equals("std::optional")
          ? inner
          : inner.filter(element -> element.annotations().isEmpty()).map(JavaValue::list);
    }
    if (INTEGER.matcher(name).matches()) {
      return Optional.of(
          JavaValue.integer(name.matches("int|u?int(8|16)_t|int32_t") ? Integer.SIZE : Long.SIZE));
    }
    boolean ownParser = parameter.filter(def -> def.is("EnumParameter")).isPresent();
    return switch (name) {
      case "bool" -> Optional.of(JavaValue.BOOLEAN);
      case "uint64_t", "size_t", "APInt" -> Optional.of(JavaValue.BIG_INTEGER);
      case "StringRef", "std::string" -> Optional.of(JavaValue.STRING);
      default ->
          ofClass(cppType, home)
              .or(
                  () ->
                      draft
                          .inventory()
                          .enumeration(cppType, home.namespace())
                          .flatMap(info -> draft.enums().parameter(info, home, ownParser)));
    };
  }

  private Optional<JavaValue> ofClass(String cppType, Dialect home) {
    Use asAttribute = Use.of(AsAttribute.class);
    Optional<Entry> entry = draft.value(cppType, home.namespace());
    if (entry.isPresent()) {
      return draft
          .classOf(entry.get())
          .map(JavaValue::of)
          .or(() -> draft.enums().named(entry.get()).map(named -> named.with(asAttribute)));
    }
    Optional<Class<?>> general =
        draft
            .builtinClass(cppType, home)
            .or(() -> draft.inventory().generalClass(cppType, home.namespace()));
    return JavaValue.denseArray(CppNames.plain(cppType))
        .map(list -> list.with(asAttribute))
        .or(() -> general.map(type -> JavaValue.of(JavaClass.of(type))));
  }
}
