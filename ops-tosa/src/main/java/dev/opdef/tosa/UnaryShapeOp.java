package dev.opdef.tosa;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Operand;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.internal.shape.Sizes;
import java.util.Arrays;
import java.util.function.Function;

/** Arithmetic on each number of one shape. */
@Describe(member = "output", as = "The mapped numbers, in a shape of the same length.")
public interface UnaryShapeOp extends ElementwiseShapeOp {
  /** The numbers, each of which is mapped on its own. */
  @Operand
  Value<ShapeType> input();

  /** Returns the result for one known number. */
  default long apply(long number, Diagnostics out) {
    return Shape.DYNAMIC;
  }

  @Override
  default long[] evaluate(Function<Value<ShapeType>, long[]> operands, Diagnostics out) {
    return Arrays.stream(operands.apply(input()))
        .map(number -> Sizes.known(number) ? apply(number, out) : number)
        .toArray();
  }
}
