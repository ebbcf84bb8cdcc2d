package dev.opdef.tosa;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.trait.Elementwise;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.Int8Like;
import dev.opdef.tosa.dsl.IntegerLike;
import dev.opdef.tosa.internal.Editions;
import dev.opdef.tosa.internal.kernel.Scaling;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.internal.upgrade.AttributeForms;

/**
 * Multiplies integers and shifts the products right, with rounding.
 *
 * <p>This is the arithmetic of {@link RescaleOp}, for use when that op is lowered. The
 * specification has no such operator.
 */
@Op(name = "apply_scale")
@Group("Type conversion")
@Pure
@Elementwise
@Formerly({AttributeForms.RoundingFlag.class, AttributeForms.RoundingString.class})
@UndefinedIf(UndefinedCases.SCALE)
@UndefinedIf(
    "with up to 32 bits in `value` and over 16 in `multiplier`, `value` is not from "
        + "`-2^(shift - 1)` to `2^(shift - 1) - 1`")
@UndefinedIf("a result does not fit in `i32`")
@Specification(Editions.MLIR + "#tosaapply_scale-mlirtosaapplyscaleop")
@Example(
    value =
        """
        %y = tosa.apply_scale %x, %multiplier, %shift {rounding_mode = SINGLE_ROUND}
            : (i32, i32, i8) -> i32""",
    given = {"5", "1073741824", "31"},
    gives = "3")
public interface ApplyScaleOp extends TosaOp {
  /** The integers to scale. */
  @Operand
  @IntegerLike
  Value<Type> value();

  /** The factor for each, at least 0. */
  @Operand
  @IntegerLike
  Value<Type> multiplier();

  /** The bits by which each product is shifted right, from 2 to 62. */
  @Operand
  @Int8Like
  Value<Type> shift();

  /** How the shift rounds. */
  @Attr
  RoundingMode roundingMode();

  /** The scaled integers, {@code (value * multiplier + 2^(shift - 1)) >> shift}. */
  @Result
  @IntegerLike
  Value<Type> output();

  /** Returns the type that the builder gives the result. */
  @Infer(verified = false)
  default Type inferOutput() {
    return value().type();
  }

  @Override
  default boolean hasCertainShape() {
    return false;
  }

  /** Returns the scaled integer. */
  @Evaluate
  static long scale(
      long value,
      long multiplier,
      long shift,
      @Of("rounding_mode") RoundingMode mode,
      @Of("value") int valueWidth,
      @Of("multiplier") int multiplierWidth) {
    boolean twice = mode == RoundingMode.DOUBLE_ROUND;
    return valueWidth <= Integer.SIZE && multiplierWidth > Short.SIZE
        ? Scaling.by32Bits(value, multiplier, shift, twice)
        : Scaling.by16Bits(value, multiplier, shift, twice);
  }
}
