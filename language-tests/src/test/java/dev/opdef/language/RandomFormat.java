package dev.opdef.language;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/** Makes up the members and the format of one declaration, and the values that it can hold. */
final class RandomFormat {
  /**
   * A sort of member.
   *
   * @param declaration its annotations and Java type
   * @param values what it can hold in the generic form; "" is absent
   */
  record Sort(Role role, String declaration, List<String> values) {
    Sort(Role role, String declaration, String... values) {
      this(role, declaration, List.of(values));
    }

    boolean mayBeAbsent() {
      return values.contains("");
    }
  }

  enum Role {
    OPERAND,
    ATTRIBUTE,
    REGION,
    PARAMETER
  }

  record Member(String name, Sort sort) {}

  /** What the members' Java types refer to. */
  static final String SHARED =
      """
      @EnumDef enum Plain { to, of, @Case(spelling = "a b") other }
      @EnumDef(name = "named") enum Named { up, down }
      @EnumDef(name = "flags", bits = true) enum Flags { @Case(0) none, @Case(1) a, @Case(2) b }
      /** A type. */ @TypeDef(name = "bare") interface Bare extends Type {}
      """;

  private static final String REGION = "{ \"other.end\"() : () -> () }";
  private static final List<Sort> OF_OPS =
      List.of(
          new Sort(Role.OPERAND, "@Operand Value<?>", "%i", "%t", "%f"),
          new Sort(Role.OPERAND, "@Operand @I32 Value<?>", "%i"),
          new Sort(Role.OPERAND, "@Operand Optional<Value<?>>", "", "%i", "%t", "%f"),
          new Sort(Role.OPERAND, "@Operand @I32 Optional<Value<?>>", "", "%i"),
          new Sort(Role.OPERAND, "@Operand List<Value<?>>", "", "%t", "%f, %i"),
          new Sort(Role.OPERAND, "@Operand @I32 List<Value<?>>", "", "%i", "%i, %i"),
          new Sort(Role.ATTRIBUTE, "@Attr int", "0 : i32", "-7 : i32"),
          new Sort(Role.ATTRIBUTE, "@Attr Optional<Long>", "", "0 : i64", "-7 : i64"),
          new Sort(Role.ATTRIBUTE, "@Attr @Default(\"3\") int", "", "-4 : i32"),
          new Sort(Role.ATTRIBUTE, "@Attr Optional<Float>", "", "1.5 : f32", "0x7FC00000 : f32"),
          new Sort(Role.ATTRIBUTE, "@Attr Optional<Boolean>", "", "true"),
          new Sort(Role.ATTRIBUTE, "@Attr @Unit boolean", "", "unit"),
          new Sort(Role.ATTRIBUTE, "@Attr Optional<String>", "", "\"s\""),
          new Sort(Role.ATTRIBUTE, "@Attr Optional<SymbolRefAttribute>", "", "@a", "@a::@b"),
          new Sort(
              Role.ATTRIBUTE, "@Attr Optional<List<Long>>", "", "array<i64>", "array<i64: 1, 2>"),
          new Sort(Role.ATTRIBUTE, "@Attr Optional<Plain>", "", "0 : i32", "1 : i32", "2 : i32"),
          new Sort(Role.ATTRIBUTE, "@Attr Optional<Named>", "", "#demo.named<up>"),
          new Sort(Role.ATTRIBUTE, "@Attr @Default(\"none\") Set<Flags>", "", "#demo.flags<a|b>"),
          new Sort(Role.ATTRIBUTE, "@Attr Optional<Type>", "", "index", "!demo.bare", "() -> i1"),
          new Sort(Role.ATTRIBUTE, "@Attr Optional<DictionaryAttribute>", "", "{}", "{k}"),
          new Sort(
              Role.ATTRIBUTE,
              "@Attr Attribute",
              "\"s\"",
              "1 : i8",
              "{k}",
              "[]",
              "unit",
              "index",
              "@a"),
          new Sort(
              Role.ATTRIBUTE,
              "@Attr Optional<Attribute>",
              "",
              "\"s\"",
              "-1 : i8",
              "{k}",
              "!demo.bare"),
          new Sort(Role.ATTRIBUTE, "@Attr Optional<ArrayAttribute>", "", "[]"),
          new Sort(Role.ATTRIBUTE, "@Attr Optional<StringAttribute>", "", "\"s\""),
          new Sort(Role.ATTRIBUTE, "@Attr TypedAttribute", "true", "dense<1> : tensor<i1>"),
          new Sort(Role.REGION, "@Body Region", "", REGION));

  /** A parameter's values are Java expressions. */
  private static final List<Sort> OF_TYPES =
      List.of(
          new Sort(Role.PARAMETER, "@Param int", "0", "-7"),
          new Sort(Role.PARAMETER, "@Param Optional<Long>", "", "0L", "-7L"),
          new Sort(Role.PARAMETER, "@Param @Default(\"3\") int", "", "-4"),
          new Sort(Role.PARAMETER, "@Param Optional<Double>", "", "1.5", "Double.NaN"),
          new Sort(Role.PARAMETER, "@Param Optional<String>", "", "\">\""),
          new Sort(Role.PARAMETER, "@Param boolean", "true"),
          new Sort(Role.PARAMETER, "@Param Optional<Plain>", "", "Plain.to", "Plain.other"),
          new Sort(
              Role.PARAMETER,
              "@Param Shape",
              "Shape.of()",
              "Shape.of(0, Shape.DYNAMIC)",
              "Shape.UNRANKED"),
          new Sort(Role.PARAMETER, "@Param List<Integer>", "", "List.of(1)", "List.of(-1, 2)"),
          new Sort(
              Role.PARAMETER,
              "@Param Optional<List<Plain>>",
              "",
              "List.of()",
              "List.of(Plain.of, Plain.to)"),
          new Sort(Role.PARAMETER, "@Param Type", "IndexType.INDEX", "DemoTypes.bare()"),
          new Sort(
              Role.PARAMETER,
              "@Param Optional<Attribute>",
              "",
              "StringAttribute.of(\"s\")",
              "IntegerAttribute.of(IntegerType.I8, 1)"));

  private static final List<String> LITERALS =
      List.of(
          "to",
          "of",
          "with",
          "index",
          "x",
          "attributes",
          ",",
          ",",
          ":",
          ":",
          "=",
          "->",
          "-",
          "*",
          "?",
          "|",
          "",
          " ",
          "\\\\n");
  private static final List<String> BRACKETS = List.of("()", "[]", "<>", "{}");

  final List<Member> members = new ArrayList<>();
  final String format;
  private final Random random;
  private final boolean ofOp;
  private final List<String> types = new ArrayList<>();

  RandomFormat(Random random, boolean ofOp) {
    this.random = random;
    this.ofOp = ofOp;
    List<String> parts = new ArrayList<>();
    for (int left = 1 + random.nextInt(3); left > 0; left--) {
      parts.add(part());
    }
    if (ofOp) {
      int at = random.nextInt(3) == 0 ? random.nextInt(parts.size() + 1) : parts.size();
      parts.add(
          at,
          pick(List.of("attr-dict", "attr-dict", "attr-dict-with-keyword", "prop-dict attr-dict")));
      types.forEach(type -> parts.add(literals() + type));
    }
    String text = String.join(" ", parts);
    format = ofOp || random.nextInt(4) == 0 ? text : "`<` " + text + " `>`";
  }

  String declarations() {
    return members.stream()
        .map(member -> member.sort().declaration() + " " + member.name() + "(); ")
        .collect(Collectors.joining());
  }

  /** Returns every way to give each member one of its values, or some of them if they are many. */
  List<Map<Member, String>> combinations(int limit) {
    List<Map<Member, String>> all = new ArrayList<>(List.of(Map.of()));
    for (Member member : members) {
      List<Map<Member, String>> longer = new ArrayList<>();
      for (Map<Member, String> start : all) {
        for (String value : member.sort().values()) {
          longer.add(new LinkedHashMap<>(start));
          longer.get(longer.size() - 1).put(member, value);
        }
      }
      Collections.shuffle(longer, random);
      all = longer.subList(0, Math.min(limit, longer.size()));
    }
    return all;
  }

  private String part() {
    return switch (random.nextInt(8)) {
      case 0, 1 -> literals() + bracketed(variable(false, ""));
      case 2 -> variable(false, "") + " " + literals();
      case 3, 4 -> "(" + literals() + bracketed(variable(true, "^")) + ")?";
      case 5 ->
          "("
              + literals()
              + variable(true, "^")
              + " "
              + literals()
              + (random.nextBoolean()
                  ? variable(true, "")
                  : "(" + literals() + variable(true, "^") + ")?")
              + ")?";
      case 6 ->
          random.nextBoolean()
              ? "(" + literals() + variable(true, "^") + "):(`" + pick(LITERALS) + "`)?"
              : "(`" + pick(LITERALS) + "`):(" + literals() + variable(true, "^") + ")?";
      default ->
          ofOp ? oilist() : "struct(" + variable(false, "") + ", " + variable(false, "") + ")";
    };
  }

  private String oilist() {
    List<String> keywords = LITERALS.subList(0, 7);
    return String.format(
        "oilist(`%s` %s | `%s` %s)",
        pick(keywords),
        bracketed(variable(true, "")),
        pick(keywords),
        bracketed(variable(true, "")));
  }

  private String variable(boolean optional, String anchor) {
    Sort sort =
        pick(
            (ofOp ? OF_OPS : OF_TYPES)
                .stream().filter(each -> !optional || each.mayBeAbsent()).toList());
    String name = "m" + members.size();
    members.add(new Member(name, sort));
    if (sort.role() == Role.OPERAND && !sort.declaration().contains("@I32")) {
      if (random.nextBoolean()) {
        return "$" + name + anchor + " " + literals() + "type($" + name + ")";
      }
      types.add("type($" + name + ")");
    }
    return "$" + name + anchor;
  }

  private String bracketed(String inner) {
    String pair = pick(BRACKETS);
    return random.nextInt(3) == 0
        ? "`" + pair.charAt(0) + "` " + inner + " `" + pair.charAt(1) + "`"
        : inner;
  }

  private String literals() {
    StringBuilder text = new StringBuilder();
    for (int left = pick(List.of(0, 1, 1, 1, 2)); left > 0; left--) {
      text.append('`').append(pick(LITERALS)).append("` ");
    }
    return text.toString();
  }

  private <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }
}
