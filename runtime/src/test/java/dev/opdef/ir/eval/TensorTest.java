package dev.opdef.ir.eval;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.Context;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TensorTest {
  private static final Context CONTEXT = Context.withInstalledDialects();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-3 : i4",
        "255 : ui8",
        "7 : index",
        "0x7FC00001 : f32",
        "dense<[true, false, true]> : tensor<3xi1>",
        "dense<[-8, 7]> : vector<2xi4>",
        "dense<[[-140737488355328], [1]]> : tensor<2x1xi48>",
        "dense<[0.5, -448.0]> : tensor<2xf8E4M3FN>",
        "dense<1.5> : tensor<1000x1000xbf16>",
        "dense<> : tensor<0x3xf32>"
      })
  void aConstantComesBackAsItWas(String text) {
    TypedAttribute constant = (TypedAttribute) CONTEXT.parseAttribute(text);
    assertThat(Tensor.of(constant).toAttribute(constant.type())).hasValue(constant);
  }

  @Test
  void aSparseConstantIsFilledWithZeros() {
    Tensor tensor =
        Tensor.of(CONTEXT.parseAttribute("sparse<[[0, 1], [1, 0]], [5, 6]> : tensor<2x2xi32>"));
    assertThat(tensor.toIntArray()).asList().containsExactly(0, 5, 6, 0).inOrder();
  }

  @Test
  void aBufferIsReadInItsOwnByteOrder() {
    ByteBuffer bytes = ByteBuffer.wrap(new byte[] {1, 0, -1, -2});
    Shape shape = Shape.of(2);
    assertThat(Tensor.ofBuffer(IntegerType.I16, shape, bytes))
        .isEqualTo(Tensor.ofInts(IntegerType.I16, shape, 256, -2));
    assertThat(Tensor.ofBuffer(IntegerType.I16, shape, bytes.order(ByteOrder.LITTLE_ENDIAN)))
        .isEqualTo(Tensor.ofInts(IntegerType.I16, shape, 1, -257));
  }

  @Test
  void aFactoryCopiesItsArray() {
    float[] values = {1, 2};
    Tensor tensor = Tensor.ofFloats(FloatType.F32, Shape.of(2), values);
    values[0] = 9;
    assertThat(tensor.toFloatArray()).isEqualTo(new float[] {1, 2});
  }

  @Test
  void dataThatDoesNotFitIsRefused() {
    assertThat(
            assertThrows(
                IllegalArgumentException.class,
                () -> Tensor.ofInts(IntegerType.I8, Shape.of(2), 1, 300)))
        .hasMessageThat()
        .isEqualTo("element 1 is 300, which is out of range for 'i8'");
    assertThat(
            assertThrows(
                IllegalArgumentException.class,
                () -> Tensor.ofInts(IntegerType.I8, Shape.of(3), 1, 2)))
        .hasMessageThat()
        .contains("needs 3 elements, or one, but got 2");
  }

  @Test
  void aLiteralIsNotSaturatedToATypeThatHasNoInfinity() {
    assertThat(Datum.parse("-6.5", FloatType.F4E2M1FN, CONTEXT).toString()).startsWith("-6.0");
    assertThat(
            assertThrows(
                IllegalArgumentException.class,
                () -> Datum.parse("100", FloatType.F4E2M1FN, CONTEXT)))
        .hasMessageThat()
        .contains("100 is out of range");
  }

  @Test
  void anUndefinedElementMovesButIsNotRead() {
    TensorBuffer buffer = TensorBuffer.copyOf(Tensor.undefined(IntegerType.I8, Shape.of(2)));
    buffer.setLong(0, 5);
    Tensor reversed = buffer.finish().gather(Shape.of(2), i -> 1 - i);
    assertThat(reversed.longAt(1)).isEqualTo(5);
    assertThrows(Undefined.class, () -> reversed.longAt(0));
    assertThrows(Undefined.class, reversed::toBuffer);
  }
}
