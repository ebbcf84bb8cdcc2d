package dev.opdef.spirv.internal.rewrite;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.rewrite.Rewriter;
import dev.opdef.spirv.SpirvOps;
import dev.opdef.spirv.instruction.IntegerArithmetic.ExtendedBinaryOp;
import java.util.Optional;

/** Builds the result of extended arithmetic that is known to fit one half. */
public final class LowHalf {
  private LowHalf() {}

  /** Builds the struct of a value and a zero. */
  public static Optional<Operation> alone(Value<?> low, ExtendedBinaryOp op, Rewriter rewriter) {
    return rewriter
        .constant(low.type(), 0)
        .map(
            zero ->
                new SpirvOps(rewriter.builder()).compositeConstruct(op.result().type(), low, zero));
  }
}
