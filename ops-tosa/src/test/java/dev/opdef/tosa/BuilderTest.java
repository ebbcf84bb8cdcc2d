package dev.opdef.tosa;

import static com.google.common.truth.Truth.assertThat;
import static dev.opdef.ir.type.FloatType.F32;
import static dev.opdef.ir.type.IntegerType.I32;
import static dev.opdef.ir.type.IntegerType.I8;

import dev.opdef.ir.Block;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import org.junit.jupiter.api.Test;

/** The generated builder infers result types. */
class BuilderTest {
  private final Block block = new Block();
  private final TosaOps tosa = new TosaOps(Builder.atEndOf(block));

  private Value<TensorType> input(Type element, long... sizes) {
    return block.addArgument(TensorType.of(element, sizes));
  }

  @Test
  void broadcastsKnownSizesOverUnknownOnes() {
    Value<TensorType> sum = tosa.add(input(F32, Shape.DYNAMIC, 1), input(F32, 4, 3)).output();
    assertThat(tosa.sigmoid(sum).output().type()).isEqualTo(TensorType.of(F32, 4, 3));
  }

  @Test
  void takesElementTypesFromTheOperands() {
    Value<TensorType> x = input(I8, 2);
    assertThat(tosa.mul(x, x, input(I8, 1)).output().type()).isEqualTo(TensorType.of(I32, 2));
    assertThat(tosa.greater(x, x).output().type()).isEqualTo(TensorType.of(IntegerType.I1, 2));
  }

  @Test
  void asksForAnElementTypeThatTheOperandsDoNotDecide() {
    assertThat(tosa.cast(input(I8, 2, 3), F32).output().type()).isEqualTo(TensorType.of(F32, 2, 3));
  }

  @Test
  void readsConstantShapes() {
    Value<ShapeType> shape = tosa.constShape(ConstShapeOp.valuesOf(3, -1)).output();
    assertThat(tosa.reshape(input(F32, 2, 6), shape).output().type())
        .isEqualTo(TensorType.of(F32, 3, 4));
  }

  @Test
  void leavesNothingBehindWhenItRefuses() {
    assertThat(Models.refusal(() -> tosa.concat(0))).contains("needs at least one input");
    assertThat(block.isEmpty()).isTrue();
  }
}
