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
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.trait.Elementwise;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.Int8Like;
import dev.opdef.tosa.dsl.IntegerLike;
import dev.opdef.tosa.internal.kernel.Scaling;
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
@Specification("https://mlir.llvm.org/docs/Dialects/TOSA/")
@Example(
    value =
        """
        %y = tosa.apply_scale %x, %multiplier, %shift {rounding_mode = SINGLE_ROUND}
            : (i32, i32, i8) -> i32""",
    given = {"5", "1073741824", "31"},
    gives = "3")
public interface ApplyScaleOp extends TosaOp {
  /** The integers. */
  @Operand
  @IntegerLike
  Value<Type> value();

  /** The factors. */
  @Operand
  @IntegerLike
  Value<Type> multiplier();

  /** The bits by which each product is shifted right. */
  @Operand
  @Int8Like
  Value<Type> shift();

  /** How the shift rounds. */
  @Attr
  RoundingMode roundingMode();

  /** The scaled integers. */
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

  /** It is undefined where a rescaling by such a multiplier is. */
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
