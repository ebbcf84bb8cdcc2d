package dev.opdef.ir.attribute;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.internal.Limits;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.text.Text;
import dev.opdef.ir.type.ComplexType;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.OpaqueType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.TupleType;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What a program makes either reads back from its text, or is refused when it is made. */
class BuiltValuesTest {
  private static void assertReadsBack(Attribute attribute) {
    assertThat(Text.parseAttribute(attribute.toString())).isEqualTo(attribute);
  }

  @ParameterizedTest
  @CsvSource({
    "i1, 3",
    "i1, 300",
    "i4, 2",
    "ui4, 300",
    "i12, 300",
    "i65, 2",
    "f4E2M1FN, 300",
    "complex<i3>, 4"
  })
  void bitsBeyondTheWidthAreIgnored(String element, int count) {
    ShapedType one = (ShapedType) Text.parseType("tensor<" + element + ">");
    int stride =
        ((DenseElementsAttribute) Text.parseAttribute(zeroOf(one))).asByteBuffer().remaining();
    byte[] bytes = new byte[count * stride];
    new Random(1).nextBytes(bytes);
    byte[] given = bytes.clone();
    TensorType type = TensorType.of(one.elementType(), count);

    DenseElementsAttribute dense = DenseElementsAttribute.wrap(type, bytes);

    assertReadsBack(dense);
    assertThat(bytes).isEqualTo(given);
  }

  private static String zeroOf(ShapedType type) {
    Type element = type.elementType();
    String zero =
        element instanceof ComplexType ? "(0, 0)" : element instanceof FloatType ? "0.0" : "0";
    return "dense<" + zero + "> : " + type;
  }

  @Test
  void aBooleanIsTheLowestBit() {
    TensorType type = TensorType.of(IntegerType.I1, 2);
    assertThat(DenseElementsAttribute.ofBytes(type, (byte) 6, (byte) 7))
        .isEqualTo(DenseElementsAttribute.ofBooleans(type, false, true));
    assertThat(DenseElementsAttribute.ofBytes(type, (byte) 3, (byte) 1).isSplat()).isTrue();
  }

  private static Named<Function<String, Attribute>> holder(
      String name, Function<String, Attribute> make) {
    return Named.of(name, make);
  }

  static Stream<Named<Function<String, Attribute>>> holders() {
    TensorType strings = TensorType.of(OpaqueType.of("d", "text"), 1);
    return Stream.of(
        holder("string", StringAttribute::of),
        holder("symbol", SymbolRefAttribute::of),
        holder("nested symbol", text -> SymbolRefAttribute.of("a", text)),
        holder("key", text -> DictionaryAttribute.of(Map.of(text, UnitAttribute.UNIT))),
        holder("added key", text -> DictionaryAttribute.EMPTY.with(text, UnitAttribute.UNIT)),
        holder("elements", text -> DenseStringsAttribute.of(strings, List.of(text))),
        holder("resource", text -> DenseResourceAttribute.elided(strings, text)),
        holder("opaque", text -> OpaqueAttribute.of("d", text)),
        holder("file", text -> Location.file(text, 1, 1)),
        holder("name", Location::name));
  }

  @ParameterizedTest
  @MethodSource("holders")
  void aStringIsWhatItsBytesSpell(Function<String, Attribute> holder) {
    assertThat(holder.apply("\uDCE2\uDC82\uDCAC\uDCFF")).isEqualTo(holder.apply("\u20AC\uDCFF"));
    assertThat(holder.apply("\uD83D\uDC80")).isNotEqualTo(holder.apply("?"));
    for (String broken : List.of("x\uD83D", "\uD83Dx", "\uDC00")) {
      assertThat(assertThrows(IllegalArgumentException.class, () -> holder.apply(broken)))
          .hasMessageThat()
          .contains("lone surrogate");
    }
  }

  @Test
  void bytesThatAreNoUtf8ReadBack() {
    assertReadsBack(StringAttribute.of("\uDCE2\uDC82 \uDCC3\uDCA9 \uD83D\uDC80"));
  }

  @Test
  void twoKeysWithTheSameBytesAreRefused() {
    Map<String, Attribute> entries =
        Map.of("\u00E9", UnitAttribute.UNIT, "\uDCC3\uDCA9", UnitAttribute.UNIT);
    assertThrows(IllegalArgumentException.class, () -> DictionaryAttribute.of(entries));
  }

  private static Type typeOf(Attribute attribute) {
    return attribute instanceof TypeAttribute held ? held.value() : IntegerType.I8;
  }

  private static Location locationOf(Attribute attribute) {
    return attribute instanceof Location location ? location : Location.file("f", 1, 1);
  }

  private static Named<UnaryOperator<Attribute>> level(String name, UnaryOperator<Attribute> wrap) {
    return Named.of(name, wrap);
  }

  static Stream<Named<UnaryOperator<Attribute>>> levels() {
    TensorType tensor = TensorType.of(IntegerType.I8, 1);
    return Stream.of(
        level("tuple", inner -> TypeAttribute.of(TupleType.of(List.of(typeOf(inner))))),
        level(
            "function",
            inner -> TypeAttribute.of(FunctionType.of(List.of(typeOf(inner)), List.of()))),
        level("memref", inner -> TypeAttribute.of(MemRefType.of(Shape.of(1), typeOf(inner)))),
        level("encoding", inner -> TypeAttribute.of(tensor.withEncoding(inner))),
        level("typed string", inner -> StringAttribute.of("").withType(tensor.withEncoding(inner))),
        level("array", inner -> ArrayAttribute.of(List.of(inner))),
        level("dictionary", inner -> DictionaryAttribute.EMPTY.with("a", inner)),
        level("distinct", DistinctAttribute::create),
        level("name", inner -> Location.name("n", locationOf(inner))),
        level("call", inner -> Location.callSite(Location.UNKNOWN, locationOf(inner))),
        level("metadata", inner -> Location.fused(List.of(), inner)));
  }

  private static Attribute nested(UnaryOperator<Attribute> level, int depth) {
    Attribute attribute = UnitAttribute.UNIT;
    for (int i = 0; i < depth; i++) {
      attribute = level.apply(attribute);
    }
    return attribute;
  }

  @ParameterizedTest
  @MethodSource("levels")
  void nestingPastTheLimitIsRefused(UnaryOperator<Attribute> level) {
    String text = nested(level, 120).toString();
    assertThat(Text.parseAttribute(text).toString()).isEqualTo(text);
    assertThat(assertThrows(IllegalArgumentException.class, () -> nested(level, 270)))
        .hasMessageThat()
        .isEqualTo("nesting is limited to 256 levels");
  }

  @Test
  void theDeepestTypeThatIsReadCanStandInASignature() {
    int tuples = Limits.MAX_NESTING - 1;
    Type deepest = Text.parseType("tuple<".repeat(tuples) + "i8" + ">".repeat(tuples));
    Attribute signature = TypeAttribute.of(FunctionType.of(List.of(deepest), List.of()));
    assertThat(DictionaryAttribute.of(Map.of("type", signature)).get("type")).hasValue(signature);
    assertThrows(IllegalArgumentException.class, () -> TupleType.of(List.of(deepest)));
  }

  @Test
  void aDeepFormulaIsRefused() {
    AffineExpression sum = new AffineExpression.Dimension(0);
    for (int i = 0; i < 100_000; i++) {
      sum =
          new AffineExpression.Binary(
              AffineExpression.Operator.ADD, sum, new AffineExpression.Constant(i));
    }
    List<AffineExpression> results = List.of(sum);
    assertThrows(IllegalArgumentException.class, () -> new AffineMapAttribute(1, 0, results));
  }
}
