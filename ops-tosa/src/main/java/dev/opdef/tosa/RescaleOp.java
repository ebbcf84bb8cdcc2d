package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_DOUBLEROUND;
import static dev.opdef.tosa.Extension.EXT_INEXACTROUND;
import static dev.opdef.tosa.Extension.EXT_INT16;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I48;
import static dev.opdef.tosa.dsl.DataType.I8;
import static dev.opdef.tosa.dsl.Role.OUTPUT;
import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.CompileTimeConstant;
import dev.opdef.tosa.dsl.Gated;
import dev.opdef.tosa.dsl.Multipliers;
import dev.opdef.tosa.dsl.NumberTensor;
import dev.opdef.tosa.dsl.Shifts;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.TakesUnsigned;
import dev.opdef.tosa.dsl.ZeroPointTensor;
import dev.opdef.tosa.internal.Constants;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.ZeroPoints;
import dev.opdef.tosa.internal.kernel.Rescaling;
import dev.opdef.tosa.internal.shape.ElementwiseShapes;
import dev.opdef.tosa.internal.upgrade.AttributeForms;
import dev.opdef.tosa.internal.upgrade.RescaleForms;

/**
 * Moves integers from one quantization to another.
 *
 * <p>Each element loses the input's zero point, is multiplied, shifted right with rounding, gains
 * the output's zero point, and saturates.
 */
@Op(name = "rescale")
@LowersTo(dev.opdef.tosa.spirv.RescaleOp.class)
@Group("Type conversion")
@TakesUnsigned
@CompileTimeConstant({"multiplier", "shift", "input_zp", "output_zp"})
@Gated(attribute = "rounding_mode", is = "DOUBLE_ROUND", extensions = EXT_DOUBLEROUND)
@Gated(attribute = "rounding_mode", is = "INEXACT_ROUND", extensions = EXT_INEXACTROUND)
@Formerly({
  RescaleForms.ScaleAttributes.class,
  RescaleForms.Signs.class,
  RescaleForms.ZeroPointAttributes.class,
  AttributeForms.RoundingFlag.class,
  AttributeForms.RoundingString.class
})
@Column(
    role = TYPE,
    of = {"input", "input_zp"})
@Column(
    role = OUTPUT,
    of = {"output_zp", "output"})
@Supports(
    type = {I8, I16, I32},
    output = {I8, I16, I32},
    profiles = PRO_INT)
@Supports(
    type = I48,
    output = {I8, I16, I32},
    extensions = EXT_INT16)
@Example(
    value =
        """
        %y = tosa.rescale %x, %multiplier, %shift, %x_zp, %y_zp
            {input_unsigned = false, output_unsigned = false, per_channel = true,
             rounding_mode = SINGLE_ROUND, scale32 = true}
            : (tensor<2x2xi32>, tensor<2xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi8>)
            -> tensor<2x2xi8>""",
    given = {"[[10, -10], [1000, 5]]", "1073741824", "[31, 32]", "[0]", "[3]"},
    gives = "[[8, 1], [127, 4]]")
public interface RescaleOp extends TensorOp {
  /** The integers. */
  @Operand
  @NumberTensor
  Value<TensorType> input();

  /** The factor, or one for each channel. */
  @Operand
  @Multipliers
  Value<TensorType> multiplier();

  /** The bits by which a product is shifted right, or one number for each channel. */
  @Operand
  @Shifts
  Value<TensorType> shift();

  /** What is taken off each element first. */
  @Operand
  @ZeroPointTensor
  Value<TensorType> inputZp();

  /** What is added to each element last. It has the width of the result's elements. */
  @Operand
  @ZeroPointTensor
  Value<TensorType> outputZp();

  /** Whether the multipliers are {@code i32}, not {@code i16}. */
  @Attr
  boolean scale32();

  /** How the shift rounds. */
  @Attr
  RoundingMode roundingMode();

  /** Whether each index of the last dimension has its own multiplier and shift. */
  @Attr
  boolean perChannel();

  /** Whether the input and its zero point are read as unsigned. */
  @Attr
  boolean inputUnsigned();

  /** Whether the result and its zero point are unsigned. */
  @Attr
  boolean outputUnsigned();

  @Override
  default Type outputElementType() {
    return Elements.of(outputZp());
  }

  /** Checks the zero points, and the type and number of the multipliers and shifts. */
  @Verify
  default void verifyParameters(Diagnostics out) {
    verifySides(Constants.DECLARED, out);
    Type needed = scale32() ? IntegerType.I32 : IntegerType.I16;
    out.require(
        needed.equals(Elements.of(multiplier())),
        "needs a multiplier of %s when scale32 is %s, but got %s",
        needed,
        scale32(),
        Elements.of(multiplier()));
    ElementwiseShapes.requireScales(
        "multiplier", multiplier().type().shape(), input().type().shape(), perChannel(), out);
    ElementwiseShapes.requireScales(
        "shift", shift().type().shape(), input().type().shape(), perChannel(), out);
  }

  private void verifySides(Constants constants, Diagnostics out) {
    verifySide("input", input(), inputZp(), inputUnsigned(), constants, out);
    verifySide("output", output(), outputZp(), outputUnsigned(), constants, out);
  }

  private static void verifySide(
      String side,
      Value<?> tensor,
      Value<?> zeroPoint,
      boolean unsigned,
      Constants constants,
      Diagnostics out) {
    int width = Elements.integerWidth(tensor);
    out.require(width > 0, "needs an %s of integers, but got %s", side, Elements.of(tensor));
    // The flag says how both are read, so the signs of their types need not agree.
    out.require(
        Elements.integerWidth(zeroPoint) == width,
        "needs %s_zp of %s-bit integers to suit %s, but got %s",
        side,
        width,
        side,
        Elements.of(zeroPoint));
    ZeroPoints.requireOfRescaling(
        side, Elements.stored(tensor), unsigned, constants.integerOf(zeroPoint), out);
  }

  @Override
  default void checkErrorConditions(Diagnostics out) {
    verifySides(Constants.KNOWN, out);
    int from = Elements.integerWidth(input());
    int to = Elements.integerWidth(output());
    out.require(!scale32() || from != 48, "needs scale32 to be false for an input of i48");
    out.require(
        scale32() || roundingMode() != RoundingMode.DOUBLE_ROUND,
        "needs scale32 to be true for DOUBLE_ROUND");
    out.require(
        !inputUnsigned() || !outputUnsigned(),
        "needs input_unsigned or output_unsigned to be false");
    out.require(
        !(inputUnsigned() || outputUnsigned()) || Math.max(from, to) <= 16,
        "needs 8 or 16 bits on both sides when one is unsigned, but got i%s to i%s",
        from,
        to);
  }

  /**
   * A negative multiplier is undefined, as are a shift outside 2 to 62 and a value too great for
   * its shift. Inexact rounding rounds once.
   */
  @Evaluate
  default Tensor rescale(
      Tensor input,
      Tensor multiplier,
      Tensor shift,
      Tensor inputZp,
      Tensor outputZp,
      @Of("output") Type type) {
    boolean twice = roundingMode() == RoundingMode.DOUBLE_ROUND;
    return new Rescaling(scale32(), twice, perChannel(), inputUnsigned(), outputUnsigned())
        .apply(input, multiplier, shift, inputZp, outputZp, type);
  }
}
