package dev.opdef.standard.arith;

import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.trait.SameOperandsAndResultType;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;

/** An op whose operands and result have one type. */
@SameOperandsAndResultType
public interface UniformOp extends ElementwiseOp {
  /** What the op computes, element by element. */
  @Result
  Value<?> result();

  @Infer
  default Type inferType() {
    return operand(0).type();
  }
}
