package dev.opdef.language;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * A sort of member that a {@link RandomFormat} can have.
 *
 * @param declaration its annotations and Java type
 * @param values what it can hold, as the generic form has it; "" is absent
 */
record Sort(Role role, String declaration, List<String> values) {
  enum Role {
    OPERAND,
    RESULT,
    ATTRIBUTE,
    REGION,
    SUCCESSOR,
    PARAMETER
  }

  /** What the members' Java types refer to, and the ops around the one that is tested. */
  static final String SHARED =
      """
      @EnumDef enum Plain { to, of, @Case(spelling = "a b") other }
      @EnumDef(name = "named") enum Named { up, down }
      @EnumDef(name = "loose", brackets = false) enum Loose { to, x }
      @EnumDef(name = "flags", bits = true) enum Flags { @Case(0) none, @Case(1) a, @Case(2) b, @Case(3) both }
      @EnumDef(name = "unquoted", bits = true, brackets = false, quoted = false) enum Unquoted { to, x }
      /** A type. */ @TypeDef(name = "bare") interface Bare extends Type {}
      /** A type. */ @TypeDef(name = "maybe") @Format("(`<` $n^ `>`)?")
      interface Maybe extends Type { @Param Optional<Integer> n(); }
      /** A type. */ @TypeDef(name = "open") @Format("$n")
      interface Open extends Type { @Param List<Integer> n(); }
      /** An attribute. */ @AttrDef(name = "tag") interface Tag extends Attribute { @Param int n(); }
      /** An attribute. */ @AttrDef(name = "tail") @Format("(`:` $n^)?")
      interface Tail extends Attribute { @Param Optional<Integer> n(); }
      /** An attribute. */ @AttrDef(name = "held") @Format("`<` $n `>`")
      interface Held extends TypedAttribute { @Param int n(); @Param Type type(); }
      /** An attribute. */ @AttrDef(name = "aliased", alias = "a") interface Aliased extends Attribute { @Param int n(); }
      /** An op whose name is a keyword of formats too. */
      @Op(name = "to") @Format("attr-dict") interface To extends Operation {}
      /** An op in which names need no prefix. */
      @Op(name = "scope") @DefaultDialect("demo") @NoTerminator @Format("$body attr-dict")
      interface Scope extends Operation { @Body Region body(); }
      """;

  /** The operands that there are, with their types. */
  static final NavigableMap<String, String> VALUE_TYPES =
      new TreeMap<>(
          Map.of(
              "%i",
              "i32",
              "%t",
              "!demo.bare",
              "%f",
              "() -> ()",
              "%d",
              "tensor<?xf32>",
              "%s",
              "tensor<4xf32>",
              "%m",
              "!demo.maybe",
              "%n",
              "!demo.maybe<1>",
              "%o",
              "!demo<open 1, 2>"));

  private static final String BLOCK = "{ \"other.end\"() : () -> () }";
  private static final String EMPTY_BLOCK = "{ ^entry: }";
  private static final String WITH_ARGUMENT = "{ ^entry(%argument: i1): }";

  /** Operands whose types differ, and yet count as the same. */
  static final List<Sort> COMPATIBLE_OPERANDS =
      List.of(
          operand("Value<?>", "%d", "%s"),
          operand("Optional<Value<?>>", "", "%d", "%s"),
          operand("List<Value<?>>", "", "%s", "%d, %s"));

  static final Sort TENSOR_RESULT = result("Value<?>", "tensor<?xf32>", "tensor<4xf32>");

  static final List<Sort> OF_OPS =
      List.of(
          operand("Value<?>", "%i", "%t", "%f", "%m"),
          operand("@I32 Value<?>", "%i"),
          operand("Value<Bare>", "%t"),
          operand("Value<Maybe>", "%m", "%n"),
          operand("Value<Open>", "%o"),
          operand("Optional<Value<?>>", "", "%i", "%t", "%f"),
          operand("@I32 Optional<Value<?>>", "", "%i"),
          operand("List<Value<?>>", "", "%t", "%f, %i"),
          operand("@I32 List<Value<?>>", "", "%i", "%i, %i"),
          operand("List<List<Value<?>>>", "", "()", "(%f, %i), (), (%t)"),
          operand("@I32 List<List<Value<?>>>", "", "(), ()", "(%i), (%i)"),
          result("Value<?>", "i32", "!demo.bare", "() -> ()"),
          result("Value<Maybe>", "!demo.maybe", "!demo.maybe<1>"),
          result("Optional<Value<?>>", "", "index", "!demo.maybe"),
          result("List<Value<?>>", "", "i1", "() -> (), i1"),
          attribute("int", "0 : i32", "-7 : i32"),
          attribute("Optional<Long>", "", "0 : i64", "-7 : i64"),
          attribute("@Default(\"3\") int", "", "-4 : i32"),
          attribute("Optional<Float>", "", "1.5 : f32", "0x7FC00000 : f32"),
          attribute("Optional<Boolean>", "", "true"),
          attribute("@Unit boolean", "", "unit"),
          attribute("Optional<String>", "", "\"s\"", "\"s\" : i32"),
          attribute("Optional<SymbolRefAttribute>", "", "@a", "@a::@b"),
          attribute("Optional<List<Long>>", "", "array<i64>", "array<i64: 1, 2>"),
          attribute("Optional<List<String>>", "", "[]", "[\"s\" : i1]"),
          attribute("Optional<Plain>", "", "0 : i32", "1 : i32", "2 : i32"),
          attribute("Optional<Named>", "", "#demo.named<up>"),
          attribute("Optional<Loose>", "", "#demo<loose to>"),
          attribute("@Default(\"none\") Set<Flags>", "", "#demo.flags<a|b>"),
          attribute("Optional<Type>", "", "index", "!demo.bare", "() -> i1"),
          attribute("Optional<DictionaryAttribute>", "", "{}", "{k}"),
          attribute("Optional<Tag>", "", "#demo.tag<1>"),
          attribute("Optional<Set<Unquoted>>", "", "#demo<unquoted to|x>"),
          attribute("Optional<Aliased>", "", "#demo.aliased<1>"),
          attribute("Optional<Tail>", "", "#demo.tail", "#demo<tail : 1>"),
          attribute(
              "Attribute",
              "\"s\"",
              "1 : i8",
              "{k}",
              "[]",
              "unit",
              "index",
              "@a",
              "#demo.tag<1>",
              "affine_map<() -> ()>"),
          attribute(
              "Optional<Attribute>",
              "",
              "\"s\"",
              "-1 : i8",
              "{k}",
              "!demo.bare",
              "#other.opaque",
              "loc(unknown)"),
          attribute("Optional<ArrayAttribute>", "", "[]"),
          attribute("Optional<StringAttribute>", "", "\"s\"", "\"s\" : i32"),
          attribute("TypedAttribute", "true", "dense<1> : tensor<i1>", "1.5 : f32"),
          attribute(
              "Optional<ElementsAttribute>",
              "",
              "dense<1> : tensor<i1>",
              "dense_resource<k> : tensor<i1>"),
          attribute("@Dense(false) Optional<List<List<Long>>>", "", "[]", "[[], [1, 2]]"),
          attribute("@Dense Optional<List<Boolean>>", "", "array<i1>", "array<i1: true, false>"),
          attribute("Optional<Held>", "", "#demo.held<1>", "#demo.held<1> : i32"),
          attribute("@Property @Unit boolean", "", "unit"),
          attribute("@Property Optional<Long>", "", "[-7]"),
          attribute("@Property Optional<Set<Flags>>", "", "[0 : i32]", "[3 : i32]"),
          attribute("@Property @Default(\"none\") Set<Flags>", "", "1 : i32", "3 : i32"),
          attribute("@Property(keyword = \"to\") @Default(\"up\") Named", "", "1 : i32"),
          attribute("@Property @Dense(false) List<Integer>", "[]", "[1 : i32, 2 : i32]"),
          new Sort(Role.REGION, "@Body Region", "", BLOCK, EMPTY_BLOCK, WITH_ARGUMENT),
          new Sort(Role.REGION, "@Body List<Region>", "", "{}", BLOCK + ", " + EMPTY_BLOCK),
          new Sort(Role.SUCCESSOR, "@Successor Block", "^second"),
          new Sort(Role.SUCCESSOR, "@Successor List<Block>", "", "^second", "^second, ^third"));

  /** A parameter's values are Java expressions. */
  static final List<Sort> PARAMETERS =
      List.of(
          parameter("int", "0", "-7"),
          parameter("Optional<Long>", "", "0L", "-7L"),
          parameter("@Default(\"3\") int", "", "-4"),
          parameter("Optional<Double>", "", "1.5", "Double.NaN"),
          parameter("Optional<String>", "", "\">\""),
          parameter("boolean", "true"),
          parameter("Optional<Plain>", "", "Plain.to", "Plain.other"),
          parameter(
              "Set<Flags>",
              "Set.of()",
              "Set.of(Flags.none)",
              "Set.of(Flags.both)",
              "Set.of(Flags.a, Flags.b)"),
          parameter("Shape", "Shape.of()", "Shape.of(0, Shape.DYNAMIC)", "Shape.UNRANKED"),
          parameter("List<Integer>", "", "List.of(1)", "List.of(-1, 2)"),
          parameter("Optional<List<Plain>>", "", "List.of()", "List.of(Plain.of, Plain.to)"),
          parameter("Type", "IndexType.INDEX", "DemoTypes.bare()"),
          parameter(
              "Maybe", "DemoTypes.maybe(Optional.empty())", "DemoTypes.maybe(Optional.of(1))"),
          parameter(
              "Optional<Open>", "", "DemoTypes.open(List.of())", "DemoTypes.open(List.of(1, 2))"),
          parameter("Optional<Tag>", "", "DemoAttributes.tag(1)"),
          parameter(
              "Optional<Held>",
              "",
              "DemoAttributes.held(IndexType.INDEX, 1)",
              "DemoAttributes.held(NoneType.NONE, 1)"),
          parameter("@AsAttribute Optional<List<Long>>", "", "List.of()", "List.of(1L, 2L)"),
          parameter("@AsAttribute Optional<Named>", "", "Named.up"),
          parameter("Optional<Set<Unquoted>>", "", "Set.of()", "Set.of(Unquoted.to, Unquoted.x)"),
          new Sort(
              Role.PARAMETER,
              "@Param(brackets = false) List<Plain>",
              "",
              "List.of(Plain.of, Plain.to)"),
          parameter(
              "Tail",
              "DemoAttributes.tail(Optional.empty())",
              "DemoAttributes.tail(Optional.of(1))"),
          parameter(
              "Optional<Attribute>",
              "",
              "StringAttribute.of(\"s\")",
              "IntegerAttribute.of(IntegerType.I8, 1)",
              "DemoAttributes.tag(1)"));

  Sort(Role role, String declaration, String... values) {
    this(role, declaration, List.of(values));
  }

  private static Sort operand(String type, String... values) {
    return new Sort(Role.OPERAND, "@Operand " + type, values);
  }

  private static Sort result(String type, String... values) {
    return new Sort(Role.RESULT, "@Result " + type, values);
  }

  private static Sort attribute(String type, String... values) {
    return new Sort(Role.ATTRIBUTE, "@Attr " + type, values);
  }

  private static Sort parameter(String type, String... values) {
    return new Sort(Role.PARAMETER, "@Param " + type, values);
  }

  boolean isGrouped() {
    return role == Role.OPERAND && declaration.contains("List<List");
  }

  boolean mayBeAbsent() {
    return values.contains("");
  }

  /** Returns whether it takes all the rest of the op's regions or successors. */
  boolean isLastOfItsRole() {
    return (role == Role.REGION || role == Role.SUCCESSOR) && declaration.contains("List");
  }
}
