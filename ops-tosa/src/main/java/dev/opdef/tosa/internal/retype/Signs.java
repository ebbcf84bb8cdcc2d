package dev.opdef.tosa.internal.retype;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.AddOp;
import dev.opdef.tosa.ArgMaxOp;
import dev.opdef.tosa.AveragePoolingOp;
import dev.opdef.tosa.BitwiseAndOp;
import dev.opdef.tosa.BitwiseNotOp;
import dev.opdef.tosa.BitwiseOrOp;
import dev.opdef.tosa.BitwiseXorOp;
import dev.opdef.tosa.CastOp;
import dev.opdef.tosa.ClzOp;
import dev.opdef.tosa.ComparisonOp;
import dev.opdef.tosa.ConstOp;
import dev.opdef.tosa.ConvolutionOp;
import dev.opdef.tosa.EqualOp;
import dev.opdef.tosa.LogicalLeftShiftOp;
import dev.opdef.tosa.LogicalRightShiftOp;
import dev.opdef.tosa.MatrixProductOp;
import dev.opdef.tosa.NanAwareOp;
import dev.opdef.tosa.RescaleOp;
import dev.opdef.tosa.ResizeMode;
import dev.opdef.tosa.ResizeOp;
import dev.opdef.tosa.SelectOp;
import dev.opdef.tosa.SubOp;
import dev.opdef.tosa.TensorOp;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.Movement;
import java.util.List;
import java.util.stream.Stream;

/** What it does to an op if its unsigned integers are read as signed ones. */
public enum Signs {
  /** Nothing: it gives the same bits. */
  IGNORED,

  /** Nothing, once they are all lowered by half their range: it compares or subtracts them. */
  RELATIVE,

  /** It is a cast that extends them, or saturates to their range. */
  CONVERTED,

  /** It computes something else. */
  NEEDED;

  /** Returns the case of an op. Quantized elements count as their stored integers. */
  public static Signs of(Operation op) {
    if (op instanceof CastOp cast) {
      return ofCast(cast);
    }
    List<Integer> widths =
        Stream.concat(op.operands().stream(), op.results().stream())
            .filter(Signs::isUnsigned)
            .map(Elements::integerWidth)
            .toList();
    if (widths.isEmpty() || !(op instanceof TensorOp) || movesBits(op) || wrapsBits(op)) {
      return IGNORED;
    }
    boolean onlyBytes = widths.stream().allMatch(width -> width == Byte.SIZE);
    return compares(op) || (onlyBytes && subtractsZeroPoints(op)) ? RELATIVE : NEEDED;
  }

  static boolean isUnsigned(Value<?> value) {
    return isUnsigned(Elements.stored(value));
  }

  static boolean isUnsigned(Type type) {
    return type instanceof IntegerType integer && integer.isUnsigned();
  }

  private static Signs ofCast(CastOp cast) {
    int from = Elements.integerWidth(cast.input());
    int to = Elements.integerWidth(cast.output());
    boolean extendsInput =
        (cast.inputUnsigned() || isUnsigned(cast.input())) && (to == 0 || to > from);
    if (!extendsInput && !(from == 0 && isUnsigned(cast.output()))) {
      return IGNORED;
    }
    return (extendsInput ? from : to) < Long.SIZE ? CONVERTED : NEEDED;
  }

  private static boolean movesBits(Operation op) {
    return Movement.onlyMoves(op)
        || op instanceof ConstOp
        || op instanceof SelectOp
        || (op instanceof ResizeOp resize && resize.mode() == ResizeMode.NEAREST_NEIGHBOR);
  }

  /** A rescale goes by its flags, and not by its types. */
  private static boolean wrapsBits(Operation op) {
    return op instanceof RescaleOp
        || op instanceof EqualOp
        || op instanceof AddOp
        || op instanceof SubOp
        || op instanceof BitwiseAndOp
        || op instanceof BitwiseOrOp
        || op instanceof BitwiseXorOp
        || op instanceof BitwiseNotOp
        || op instanceof LogicalLeftShiftOp
        || op instanceof LogicalRightShiftOp
        || op instanceof ClzOp;
  }

  /** The ops that have a mode for NaN are those that pick by order. */
  private static boolean compares(Operation op) {
    return op instanceof ComparisonOp
        || (op instanceof NanAwareOp && !(op instanceof ArgMaxOp && isUnsigned(op.result(0))));
  }

  private static boolean subtractsZeroPoints(Operation op) {
    return op instanceof ConvolutionOp
        || op instanceof MatrixProductOp
        || op instanceof AveragePoolingOp;
  }
}
