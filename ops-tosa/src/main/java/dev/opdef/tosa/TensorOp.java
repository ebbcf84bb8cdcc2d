package dev.opdef.tosa;

import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.NumberTensor;
import dev.opdef.tosa.internal.Elements;

/** An op that computes one tensor, by default of its first operand's shape and element type. */
@Pure
public interface TensorOp extends TosaOp {
  /** The tensor that the op computes. */
  @Result
  @NumberTensor
  Value<TensorType> output();

  /** Returns all that the operands and attributes tell of the result's shape. */
  default Shape outputShape(Diagnostics out) {
    return operand(0).as(TensorType.class).type().shape();
  }

  /** Returns the element type that the builder gives the result. */
  default Type outputElementType() {
    return Elements.of(operand(0));
  }

  /** Returns the type of the result. */
  @Infer(shapesOnly = true)
  default TensorType inferOutput(Diagnostics out) {
    return TensorType.of(outputShape(out), outputElementType());
  }
}
