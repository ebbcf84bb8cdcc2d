package dev.opdef.tools.internal.ods.read;

import dev.opdef.dsl.Compact;
import dev.opdef.dsl.Default;
import dev.opdef.dsl.Storage;
import dev.opdef.tools.internal.ods.records.Def;
import dev.opdef.tools.internal.ods.source.JavaClass;
import dev.opdef.tools.internal.ods.source.Literals;
import dev.opdef.tools.internal.ods.source.Member;
import dev.opdef.tools.internal.ods.source.Note;
import dev.opdef.tools.internal.ods.source.Use;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Reads the encoding that the input of {@code mlir-tblgen -gen-bytecode} gives a type or attribute.
 */
record CompactRecords(Reading reading) {
  private static final String SIGNED = "writeSignedVarInt";

  /** For the method that writes a field, the Java types that are written in the same way. */
  private static final Map<String, String> JAVA_TYPES =
      Map.of(
          "writeVarInt",
          "int|long|Integer|Long",
          SIGNED,
          "int|long|Integer|Long",
          "writeOwnedBool",
          "[Bb]oolean",
          "writeOwnedString",
          "String",
          "writeType",
          "\\w*Type",
          "writeAttribute",
          "\\w*Attr(ibute)?",
          "writeOptionalAttribute",
          "Optional<\\w*Attr(ibute)?>");

  /** Returns the {@code @Compact}, if there is an encoding and the parameters can say it. */
  Optional<Use> annotation(List<Member> parameters) {
    List<Def> all = encodingsOfDialect();
    String className = reading.def().string("cppClassName");
    int[] codes =
        IntStream.range(0, all.size())
            .filter(code -> classOf(all.get(code)).equals(className))
            .toArray();
    if (codes.length == 0) {
      return Optional.empty();
    }
    Def first = all.get(codes[0]);
    if (codes.length > 1
        || !first.string("printerPredicate").isEmpty()
        || !fits(first.dag("members"), parameters)) {
      reading.note(
          Note.Kind.OTHER,
          "Its encoding in bytecode, which needs C++. It is written as text, and not read in that encoding.");
      return Optional.empty();
    }
    List<Def.Argument> fields = first.dag("members");
    List<String> names = fields.stream().map(Def.Argument::name).toList();
    List<String> signed =
        fields.stream()
            .filter(field -> writerOf(innermost(field.def().orElseThrow())).equals(SIGNED))
            .map(Def.Argument::name)
            .toList();
    return Optional.of(
        Use.of(Compact.class, Integer.toString(codes[0]))
            .withIf(
                !names.equals(parameters.stream().map(Member::name).toList()),
                "fields",
                Literals.strings(names))
            .withIf(!signed.isEmpty(), "signed", Literals.strings(signed)));
  }

  /** A list names its dialect as C++ does, such as "Quant" for {@code quant}. */
  private List<Def> encodingsOfDialect() {
    String dialect = reading.dialect().name().replace("_", "");
    return reading.draft().inventory().encodingLists(reading.entry().isType()).stream()
        .filter(list -> list.string("dialect").replace("_", "").equalsIgnoreCase(dialect))
        .findFirst()
        .map(list -> list.defs("elems"))
        .orElse(List.of());
  }

  private static String classOf(Def encoding) {
    String name = encoding.string("cType").isEmpty() ? encoding.name() : encoding.string("cType");
    return name.substring(name.lastIndexOf(':') + 1);
  }

  private static boolean fits(List<Def.Argument> fields, List<Member> parameters) {
    Map<String, Member> left = new HashMap<>();
    parameters.forEach(parameter -> left.put(parameter.name(), parameter));
    for (Def.Argument field : fields) {
      Member parameter = left.remove(field.name());
      if (parameter == null
          || parameter.annotations().stream().anyMatch(use -> use.is(Storage.class))
          || field.def().filter(kind -> fits(kind, simpleType(parameter))).isEmpty()) {
        return false;
      }
    }
    return left.values().stream()
        .allMatch(
            rest ->
                simpleType(rest).matches("(Optional|List)<.*")
                    || rest.annotations().stream().anyMatch(use -> use.is(Default.class)));
  }

  private static boolean fits(Def kind, String javaType) {
    if (kind.is("Array")) {
      return javaType.startsWith("List<")
          && fits(
              kind.requiredDef("elemT"),
              javaType.substring("List<".length(), javaType.length() - 1));
    }
    String pattern = JAVA_TYPES.get(writerOf(kind));
    return pattern != null && javaType.matches(pattern);
  }

  /** Returns a parameter's Java type without packages. */
  private static String simpleType(Member parameter) {
    return JavaClass.withSimpleNames(parameter.javaType());
  }

  private static Def innermost(Def kind) {
    return kind.is("Array") ? innermost(kind.requiredDef("elemT")) : kind;
  }

  /**
   * Returns the method that writes a field's value as it is, or "" if more C++ has a hand in it.
   */
  private static String writerOf(Def kind) {
    return kind.string("cGetter").matches("|\\$_attrType|\\$_member")
        ? kind.string("cPrinter").replaceFirst("(?s)^\\$_writer\\.(\\w+)\\(\\$_getter\\)|.*", "$1")
        : "";
  }
}
