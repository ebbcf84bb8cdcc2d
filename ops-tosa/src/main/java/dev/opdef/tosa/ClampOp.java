package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_INT16;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I8;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.NumberAttribute;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsFloats;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.kernel.Extremes;
import dev.opdef.tosa.internal.rewrite.Limiter;
import dev.opdef.tosa.internal.rewrite.Replacements;
import dev.opdef.tosa.internal.upgrade.AttributeForms;
import dev.opdef.tosa.internal.upgrade.QuantizedForms;
import dev.opdef.tosa.rule.NanPolicy;
import java.util.Optional;

/**
 * Limits each element to a range.
 *
 * <p>No zero point is taken off first. ReLU is a clamp from 0 to the greatest value.
 */
@Op(name = "clamp")
@LowersTo(dev.opdef.tosa.spirv.ClampOp.class)
@Order({"input", "min_val", "max_val"})
@Formerly({AttributeForms.FourBounds.class, QuantizedForms.MixedWithResult.class})
@Supports(type = I8, profiles = PRO_INT)
@Supports(type = I16, extensions = EXT_INT16)
@SupportsFloats
@Example(
    value =
        """
        %y = tosa.clamp %x {max_val = 6.0 : f32, min_val = 0.0 : f32} : (tensor<4xf32>)
            -> tensor<4xf32>""",
    given = "[-1.0, 2.5, 7.0, nan]",
    gives = "[0.0, 2.5, 6.0, nan]")
@Example(
    caption = "With keywords, and a NaN that is ignored.",
    value =
        """
        %y = tosa.clamp %x min_val(0.0 : f32) max_val(6.0 : f32) nan_mode<IGNORE>
            : (tensor<2xf32>) -> tensor<2xf32>""",
    given = "[7.0, nan]",
    gives = "[6.0, 0.0]")
public interface ClampOp extends ActivationOp, NanAwareOp {
  /**
   * The lowest value that comes out, with the element type of {@code input}: {@code 0.0 : f32},
   * {@code -128 : i8}. A NaN that is ignored becomes this.
   */
  @Attr
  @NumberAttribute
  TypedAttribute minVal();

  /** The highest value that comes out, with the element type of {@code input}. */
  @Attr
  @NumberAttribute
  TypedAttribute maxVal();

  /**
   * {@code min_val} and {@code max_val} have the element type of {@code input}, or the stored
   * integer of a quantized one.
   *
   * <p>{@code min_val} is at most {@code max_val}, and neither is NaN.
   */
  @Verify
  default void verifyBounds(Diagnostics out) {
    Type element = Elements.stored(input());
    out.require(
        minVal().type().equals(element) && maxVal().type().equals(element),
        "needs min_val and max_val of the input's element type %s, but got %s and %s",
        element,
        minVal().type(),
        maxVal().type());
    boolean ordered =
        minVal() instanceof IntegerAttribute low
            ? low.bigValue().compareTo(((IntegerAttribute) maxVal()).bigValue()) <= 0
            : ((FloatAttribute) minVal()).doubleValue()
                <= ((FloatAttribute) maxVal()).doubleValue();
    out.require(
        ordered,
        "needs min_val <= max_val, and neither to be NaN, but got %s and %s",
        minVal(),
        maxVal());
  }

  /** Limits an integer. */
  @Evaluate
  static long clamp(
      long x, @Of("min_val") long min, @Of("max_val") long max, @Of("output") Type type) {
    return Extremes.min(Extremes.max(x, min, type), max, type);
  }

  /** A NaN that is ignored becomes the lowest value. */
  @Evaluate
  static double clamp(
      double x,
      @Of("min_val") double min,
      @Of("max_val") double max,
      @Of("nan_mode") NanPolicy nans) {
    return Math.min(Extremes.max(x, min, nans), max);
  }

  /** The whole range of the type limits nothing, unless a NaN is to be replaced. */
  @Rewrite
  @Example(
      value =
          """
          %y = tosa.clamp %x {max_val = 127 : i8, min_val = -128 : i8}
              : (tensor<4xi8>) -> tensor<4xi8>""",
      becomes = "%x")
  default Optional<Value<?>> toWholeRange() {
    return Replacements.when(Limiter.of(this).changesNothing(), input(), this);
  }

  /** Two clamps are one, if a NaN still gives the same. */
  @Rewrite
  @Example(
      value =
          """
          %c = tosa.clamp %x {max_val = 8.0 : f32, min_val = 2.0 : f32, nan_mode = IGNORE}
              : (tensor<4xf32>) -> tensor<4xf32>
          %y = tosa.clamp %c {max_val = 6.0 : f32, min_val = 0.0 : f32}
              : (tensor<4xf32>) -> tensor<4xf32>""",
      becomes =
          """
          %y = tosa.clamp %x {max_val = 6.0 : f32, min_val = 2.0 : f32, nan_mode = IGNORE}
              : (tensor<4xf32>) -> tensor<4xf32>""")
  default Optional<ClampOp> ofClamp(@From("input") ClampOp inner, Builder builder) {
    return Limiter.of(this)
        .after(Limiter.of(inner))
        .flatMap(
            both -> Replacements.edited(this, builder, copy -> both.applyTo(copy, inner.input())));
  }
}
