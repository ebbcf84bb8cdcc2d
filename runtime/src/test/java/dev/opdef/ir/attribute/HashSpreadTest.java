package dev.opdef.ir.attribute;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.location.Location;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.OpaqueType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.TupleType;
import dev.opdef.ir.type.VectorType;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Families of values that all collide under the JDK's hashes. */
class HashSpreadTest {
  private static final int COUNT = 4096;

  private static long equalHalves(long n) {
    return (n << Integer.SIZE) | n;
  }

  private static long[] progression(long n) {
    return new long[] {n + 1, 31 * (COUNT - n)};
  }

  /** "Aa" and "BB" have one hash. */
  private static String name(long n) {
    return Long.toBinaryString(COUNT + n).replace("0", "Aa").replace("1", "BB");
  }

  private static byte[] bytes(long n) {
    return name(n).getBytes(StandardCharsets.UTF_8);
  }

  private static List<IntegerType> widths(long n) {
    return Arrays.stream(progression(n))
        .mapToObj(bits -> IntegerType.signless((int) bits))
        .toList();
  }

  private static Named<LongFunction<Object>> family(String name, LongFunction<Object> member) {
    return Named.of(name, member);
  }

  static Stream<Named<LongFunction<Object>>> families() {
    return Stream.of(
        family("shape", n -> Shape.of(progression(n))),
        family("tensor", n -> TensorType.of(FloatType.F32, progression(n))),
        family("vector", n -> VectorType.of(FloatType.F32, progression(n))),
        family("memref", n -> MemRefType.of(Shape.of(equalHalves(n)), FloatType.F32)),
        family("tuple", n -> TupleType.of(widths(n))),
        family("function", n -> FunctionType.of(widths(n), List.of())),
        family("opaque type", n -> OpaqueType.of("d", name(n))),
        family("integer", n -> IntegerAttribute.of(IntegerType.I64, equalHalves(n))),
        family(
            "wide integer",
            n ->
                IntegerAttribute.of(
                    IntegerType.signless(128),
                    BigInteger.valueOf(((n + 1) << 32) + 31 * (COUNT - n)).shiftLeft(64))),
        family("float", n -> FloatAttribute.ofBits(FloatType.F64, equalHalves(n))),
        family("string", n -> StringAttribute.of(name(n))),
        family("typed string", n -> StringAttribute.of("").withType(widths(n).get(0))),
        family("symbol", n -> SymbolRefAttribute.of(name(n))),
        family("dense array", n -> DenseArrayAttribute.ofBytes(bytes(n))),
        family(
            "dense data",
            n -> DenseElementsAttribute.ofBytes(TensorType.of(IntegerType.I8, 26), bytes(n))),
        family("blob", n -> ResourceBlob.wrap(1, bytes(n))),
        family("array", n -> ArrayAttribute.of(widths(n).stream().map(TypeAttribute::of).toList())),
        family("dictionary", n -> DictionaryAttribute.EMPTY.with(name(n), UnitAttribute.UNIT)),
        family("strides", n -> new StridedLayoutAttribute(List.of(equalHalves(n)), 0)),
        family(
            "map",
            n ->
                new AffineMapAttribute(
                    0, 0, List.of(new AffineExpression.Constant(equalHalves(n))))),
        family("range", n -> Location.range("f", 1, 1, (int) n, 1)),
        family("file", n -> Location.file(name(n), 1, 1)),
        family("name", n -> Location.name(name(n))),
        family("binary", n -> Location.binary(name(n), 0, "")));
  }

  @ParameterizedTest
  @MethodSource("families")
  void hardlyAnyCollide(LongFunction<Object> member) {
    long distinct =
        LongStream.range(0, COUNT).map(n -> member.apply(n).hashCode()).distinct().count();
    assertThat(distinct).isAtLeast(COUNT - 8);
    assertThat(member.apply(7).hashCode()).isEqualTo(member.apply(7).hashCode());
  }
}
