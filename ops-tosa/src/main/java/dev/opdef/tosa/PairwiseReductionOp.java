package dev.opdef.tosa;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Rewrite;
import dev.opdef.ir.Value;
import dev.opdef.tosa.internal.rewrite.Replacements;
import dev.opdef.tosa.internal.shape.AxisShapes;
import java.util.Optional;

/** A reduction that starts from the first element, and combines each of the others with it. */
public interface PairwiseReductionOp extends ReductionOp {

  /** One element alone stays as it is. */
  @Rewrite
  @Example(
      value = "%y = tosa.reduce_sum %x {axis = 1 : i32} : (tensor<3x1xf32>) -> tensor<3x1xf32>",
      becomes = "%x")
  default Optional<Value<?>> ofOneElement() {
    return Replacements.when(AxisShapes.isUnit(input().type().shape(), axis()), input(), this);
  }
}
