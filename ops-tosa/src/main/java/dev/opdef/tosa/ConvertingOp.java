package dev.opdef.tosa;

import dev.opdef.dsl.Infer;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;

/**
 * An op whose operands do not decide the element type of its result, so that the builder asks for
 * it.
 */
public interface ConvertingOp extends TensorOp {
  /** Returns the type of the result, given its element type. */
  @Infer(shapesOnly = true)
  default TensorType inferOutput(Diagnostics out, Type elementType) {
    return TensorType.of(outputShape(out), elementType);
  }
}
