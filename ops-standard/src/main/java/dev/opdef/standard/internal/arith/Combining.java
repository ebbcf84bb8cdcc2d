package dev.opdef.standard.internal.arith;

import dev.opdef.ir.eval.Refusal;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Shape;
import dev.opdef.standard.arith.AddFOp;
import dev.opdef.standard.arith.AndIOp;
import dev.opdef.standard.arith.AtomicRmwKind;
import dev.opdef.standard.arith.MaxNumFOp;
import dev.opdef.standard.arith.MaxSIOp;
import dev.opdef.standard.arith.MaxUIOp;
import dev.opdef.standard.arith.MaximumFOp;
import dev.opdef.standard.arith.MinNumFOp;
import dev.opdef.standard.arith.MinSIOp;
import dev.opdef.standard.arith.MinUIOp;
import dev.opdef.standard.arith.MinimumFOp;
import dev.opdef.standard.arith.MulFOp;
import dev.opdef.standard.arith.OrIOp;
import dev.opdef.standard.arith.XOrIOp;
import dev.opdef.standard.internal.shaped.Sizes;
import java.util.function.DoubleBinaryOperator;
import java.util.function.LongBinaryOperator;

/** What an atomic update makes of the old element and a value. */
public final class Combining {
  private Combining() {}

  public static Tensor apply(AtomicRmwKind kind, Tensor old, Tensor value) {
    return switch (kind) {
      case ASSIGN -> value;
      case ADDF -> floats(old, value, AddFOp::add);
      case MULF -> floats(old, value, MulFOp::multiply);
      case MAXIMUMF -> floats(old, value, MaximumFOp::greater);
      case MINIMUMF -> floats(old, value, MinimumFOp::lesser);
      case MAXNUMF -> floats(old, value, MaxNumFOp::greater);
      case MINNUMF -> floats(old, value, MinNumFOp::lesser);
      case ADDI -> integers(old, value, Long::sum);
      case MULI -> integers(old, value, (a, b) -> a * b);
      case ANDI -> integers(old, value, AndIOp::and);
      case ORI -> integers(old, value, OrIOp::or);
      case XORI -> integers(old, value, XOrIOp::xor);
      case MAXS -> integers(old, value, MaxSIOp::greater);
      case MINS -> integers(old, value, MinSIOp::lesser);
      case MAXU -> integers(old, value, MaxUIOp::greater);
      case MINU -> integers(old, value, MinUIOp::lesser);
    };
  }

  private static Tensor floats(Tensor old, Tensor value, DoubleBinaryOperator operator) {
    if (!(old.elementType() instanceof FloatType)) {
      throw Refusal.noMeaning("its kind is for floats, and not for '%s'", old.elementType());
    }
    return Tensor.ofDoubles(
        old.elementType(), Shape.of(), operator.applyAsDouble(old.doubleAt(0), value.doubleAt(0)));
  }

  private static Tensor integers(Tensor old, Tensor value, LongBinaryOperator operator) {
    int width = Scalars.width(old.elementType());
    return Sizes.integer(
        old.elementType(),
        operator.applyAsLong(
            Scalars.signed(old.bitsAt(0), width), Scalars.signed(value.bitsAt(0), width)));
  }
}
