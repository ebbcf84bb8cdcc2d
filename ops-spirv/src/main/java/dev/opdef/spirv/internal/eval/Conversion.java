package dev.opdef.spirv.internal.eval;

import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.eval.Refusal;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.TensorBuffer;
import dev.opdef.ir.kind.EnumKind;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.enums.Decoration;
import dev.opdef.spirv.enums.FPRoundingMode;
import dev.opdef.spirv.internal.binary.DecorationNames;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.type.PointerLikeType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Converts numbers as the decorations of an op say.
 *
 * @param rounding the direction, if the op has one
 * @param saturates whether what is out of range becomes the nearest number in range
 */
public record Conversion(Optional<RoundingMode> rounding, boolean saturates) {
  private static final Conversion PLAIN = new Conversion(Optional.empty(), false);

  /** Returns how an op converts. */
  public static Conversion of(Operation op) {
    DictionaryAttribute all = op.extraAttributes();
    if (all.isEmpty()) {
      return PLAIN;
    }
    return new Conversion(
        all.get(DecorationNames.of(Decoration.FP_ROUNDING_MODE)).map(Conversion::direction),
        Stream.of(
                Decoration.SATURATED_CONVERSION,
                Decoration.SATURATED_TO_LARGEST_FLOAT8_NORMAL_CONVERSION_EXT)
            .anyMatch(each -> all.get(DecorationNames.of(each)).isPresent()));
  }

  private static RoundingMode direction(Attribute mode) {
    EnumKind<FPRoundingMode> kind = SpirvAttributes.fpRoundingModeKind();
    if (!kind.holds(mode)) {
      throw Refusal.invalid("%s is no #spirv.fp_rounding_mode", mode);
    }
    return direction(kind.unwrap(mode));
  }

  /** Returns Java's name for a direction of rounding. */
  public static RoundingMode direction(FPRoundingMode mode) {
    return switch (mode) {
      case RTE -> RoundingMode.HALF_EVEN;
      case RTZ -> RoundingMode.DOWN;
      case RTP -> RoundingMode.CEILING;
      case RTN -> RoundingMode.FLOOR;
    };
  }

  /** Converts a float to another format. */
  public double toFloat(double value, FloatType type) {
    if (saturates && !Double.isNaN(value)) {
      double bound = Scalars.round(Double.MAX_VALUE, type, RoundingMode.DOWN);
      return new Conversion(rounding, false)
          .toFloat(Math.max(-bound, Math.min(value, bound)), type);
    }
    return rounding.isPresent() ? Scalars.round(value, type, rounding.get()) : value;
  }

  /** Converts an integer to a float, rounding once. */
  public double toFloat(BigInteger value, FloatType type) {
    double nearest = value.doubleValue();
    int excess = new BigDecimal(nearest).compareTo(new BigDecimal(value));
    if (excess == 0) {
      return toFloat(nearest, type);
    }
    double below = excess > 0 ? Math.nextDown(nearest) : nearest;
    double above = Math.nextUp(below);
    if (type != FloatType.F64) {
      // The odd neighbour lies on the same side of each narrower number, and of each tie.
      return toFloat((Double.doubleToRawLongBits(below) & 1) == 1 ? below : above, type);
    }
    return switch (rounding.orElse(RoundingMode.HALF_EVEN)) {
      case DOWN -> value.signum() > 0 ? below : above;
      case FLOOR -> below;
      case CEILING -> above;
      default -> nearest;
    };
  }

  /** Converts a float to a signed integer. */
  public long toSigned(double value, int width) {
    return saturates
        ? Whole.clampSigned(bounded(value), width)
        : Scalars.toSigned(whole(value), width);
  }

  /** Converts a float to an unsigned integer. */
  public long toUnsigned(double value, int width) {
    return saturates
        ? Whole.clampUnsigned(bounded(value), width)
        : Scalars.toUnsigned(whole(value), width);
  }

  private double whole(double value) {
    return Double.isFinite(value) && rounding.isPresent()
        ? new BigDecimal(value).setScale(0, rounding.get()).doubleValue()
        : value;
  }

  /** Under saturation a NaN gives zero. */
  private BigInteger bounded(double value) {
    return Double.isNaN(value)
        ? BigInteger.ZERO
        : new BigDecimal(Math.max(-Double.MAX_VALUE, Math.min(whole(value), Double.MAX_VALUE)))
            .toBigInteger();
  }

  /** Reads the bits of a scalar or vector as those of another type, the lowest first. */
  public static Tensor bitcast(Tensor from, Type type) {
    if (type instanceof PointerLikeType) {
      throw Refusal.noMeaning("a pointer has no bits in a run");
    }
    Shape shape = Components.isVector(type) ? ((ShapedType) type).shape() : Shape.of();
    int fromWidth = Scalars.width(from.elementType());
    int toWidth = Scalars.width(type);
    if (fromWidth == toWidth) {
      return from.bitcast(type);
    }
    TensorBuffer to = TensorBuffer.zeros(type, shape);
    for (int i = 0; i < to.size(); i++) {
      long bits = 0;
      for (int bit = 0; bit < toWidth; bit++) {
        int source = i * toWidth + bit;
        bits |= (from.bitsAt(source / fromWidth) >>> (source % fromWidth) & 1) << bit;
      }
      to.setBits(i, bits);
    }
    return to.finish();
  }
}
