package dev.opdef.tosa.internal;

import dev.opdef.ir.Operation;
import dev.opdef.tosa.ActivationOp;
import dev.opdef.tosa.BinaryOp;
import dev.opdef.tosa.CastOp;
import dev.opdef.tosa.ConcatOp;
import dev.opdef.tosa.GatheringOp;
import dev.opdef.tosa.IdentityOp;
import dev.opdef.tosa.LayoutOp;
import dev.opdef.tosa.NegateOp;
import dev.opdef.tosa.RescaleOp;
import dev.opdef.tosa.ScatterOp;
import dev.opdef.tosa.SelectOp;
import dev.opdef.tosa.TableOp;
import dev.opdef.tosa.TransposeOp;
import dev.opdef.tosa.UnaryOp;

/** How the elements of an op's result relate to those of its operands. */
public final class Movement {
  private Movement() {}

  /** Returns whether each element of the result is one of an operand, whatever its value. */
  public static boolean onlyMoves(Operation op) {
    return op instanceof LayoutOp
        || op instanceof TransposeOp
        || op instanceof ConcatOp
        || op instanceof GatheringOp
        || op instanceof ScatterOp
        || op instanceof IdentityOp;
  }

  /**
   * Returns how many of an op's first operands it works on element by element, alike in all
   * dimensions. For an op that does not, that is 0.
   */
  public static int elementwiseOperands(Operation op) {
    if (op instanceof SelectOp) {
      return 3;
    } else if (op instanceof BinaryOp) {
      return 2;
    }
    boolean isUnary =
        op instanceof UnaryOp
            || op instanceof ActivationOp
            || op instanceof NegateOp
            || op instanceof CastOp
            || op instanceof TableOp
            || op instanceof IdentityOp
            || (op instanceof RescaleOp rescale && !rescale.perChannel());
    return isUnary ? 1 : 0;
  }
}
