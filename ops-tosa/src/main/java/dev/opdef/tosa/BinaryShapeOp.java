package dev.opdef.tosa;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Operand;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.internal.shape.Sizes;
import java.util.Arrays;
import java.util.function.Function;

/** Arithmetic on each pair of numbers of two shapes. */
@Describe(member = "output", as = "One number for each pair, in a shape of the same length.")
public interface BinaryShapeOp extends ElementwiseShapeOp {
  /** The left number of each pair. */
  @Operand
  Value<ShapeType> input1();

  /** The right number of each pair, in a shape of the same length. */
  @Operand
  Value<ShapeType> input2();

  /** Returns the result for two known numbers. */
  default long apply(long left, long right, Diagnostics out) {
    return Shape.DYNAMIC;
  }

  @Override
  default long[] evaluate(Function<Value<ShapeType>, long[]> operands, Diagnostics out) {
    long[] left = operands.apply(input1());
    long[] right = operands.apply(input2());
    long[] numbers = new long[left.length];
    Arrays.setAll(
        numbers,
        i ->
            Sizes.known(left[i]) && Sizes.known(right[i])
                ? apply(left[i], right[i], out)
                : Shape.DYNAMIC);
    return numbers;
  }
}
