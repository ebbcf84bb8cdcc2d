package dev.opdef.tosa.spirv.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.spirv.GlobalValueOp;
import dev.opdef.spirv.availability.Condition;
import dev.opdef.spirv.constant.ConstantOp;
import dev.opdef.tosa.spirv.RescaleOp;
import dev.opdef.tosa.spirv.Rounding;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What the instruction set forbids, though MLIR and validators accept it. */
public final class ErrorConditions {
  private static final long MIDDLE_OF_16_BITS = 0x8000;

  private ErrorConditions() {}

  /** An operand that is to be known when the graph is compiled is computed. */
  public record ComputedParameter() implements Condition.OfOp {
    private static final Set<String> PARAMETERS =
        Set.of(
            "border",
            "multiples",
            "multiplier",
            "offset",
            "pad_const",
            "padding",
            "scale",
            "shape",
            "shift",
            "size",
            "start",
            "table");

    @Override
    public boolean holdsFor(Operation op) {
      return operands(op, name -> PARAMETERS.contains(name) || isZeroPoint(name))
          .anyMatch(operand -> operand.definingOp(GlobalValueOp.class).isEmpty());
    }
  }

  /** A zero point is not zero, and not of 8-bit integers. */
  public record WideZeroPoint() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return operands(op, ErrorConditions::isZeroPoint).anyMatch(point -> !isAllowed(point, false));
    }
  }

  /** As {@link WideZeroPoint}, but unsigned 16-bit integers may also have 32768. */
  public record RescaleZeroPoint() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      RescaleOp rescale = (RescaleOp) op;
      return !isAllowed(rescale.inputZp(), rescale.inputUnsigned())
          || !isAllowed(rescale.outputZp(), rescale.outputUnsigned());
    }
  }

  /** Both sides of a rescale are unsigned, or one is while either has over 16 bits. */
  public record RescaleSigns() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      RescaleOp rescale = (RescaleOp) op;
      boolean isWide = Math.max(widthOf(rescale.input()), widthOf(rescale.outputZp())) > Short.SIZE;
      return rescale.inputUnsigned()
          ? rescale.outputUnsigned() || isWide
          : rescale.outputUnsigned() && isWide;
    }
  }

  /** A rescale rounds twice with 16-bit multipliers, or scales 48 bits with 32-bit ones. */
  public record RescaleWidth() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      RescaleOp rescale = (RescaleOp) op;
      return rescale.scale32()
          ? widthOf(rescale.input()) > Integer.SIZE
          : rescale.roundingMode() == Rounding.DOUBLE_ROUND;
    }
  }

  private static Stream<Value<?>> operands(Operation op, Predicate<String> named) {
    return op.definition().operands().stream()
        .filter(member -> named.test(member.name()))
        .flatMap(member -> member.values(op).stream());
  }

  private static boolean isZeroPoint(String name) {
    return name.endsWith("_zp");
  }

  private static boolean isAllowed(Value<?> zeroPoint, boolean isUnsigned) {
    if (!(zeroPoint.definingOp(ConstantOp.class).map(ConstantOp::value).orElse(null)
        instanceof DenseElementsAttribute dense)) {
      return true;
    }
    if (dense.elementAt(0) instanceof FloatAttribute real) {
      return real.doubleValue() == 0;
    }
    int width = widthOf(zeroPoint);
    long bits = dense.bitsAt(0) & (-1L >>> (Long.SIZE - width));
    return width == Byte.SIZE
        || bits == 0
        || (isUnsigned && width == Short.SIZE && bits == MIDDLE_OF_16_BITS);
  }

  private static int widthOf(Value<?> tensor) {
    return ((IntegerType) ShapedType.elementTypeOrSelf(tensor.type())).width();
  }
}
