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
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.UndefinedIf;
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
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.internal.shape.ElementwiseShapes;
import dev.opdef.tosa.internal.upgrade.AttributeForms;
import dev.opdef.tosa.internal.upgrade.RescaleForms;

/**
 * Moves integers from one quantization to another.
 *
 * <p>It usually follows a convolution, to bring the wide sums back to 8 bits. To scale by a real
 * number {@code s}, choose {@code multiplier} and {@code shift} so that {@code s} is {@code
 * multiplier / 2^shift}: 0.5 is 1073741824 with a shift of 31.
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
@Describe(member = "output", as = "The rescaled integers, in the shape of `input`.")
@Obeys(ElementwiseShapes.SCALES)
@Obeys(value = Rescaling.FORMULA, section = "Meaning")
@UndefinedIf(UndefinedCases.SCALE)
@UndefinedIf(UndefinedCases.VALUE_TO_RESCALE)
@UndefinedIf(UndefinedCases.RESCALED_VALUE)
@Obeys(ZeroPoints.OF_RESCALING)
@Example(
    caption = "For each channel, by 1/2 and by 1/4.",
    value =
        """
        %y = tosa.rescale %x, %multiplier, %shift, %x_zp, %y_zp
            {input_unsigned = false, output_unsigned = false, per_channel = true,
             rounding_mode = SINGLE_ROUND, scale32 = true}
            : (tensor<2x2xi32>, tensor<2xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi8>)
            -> tensor<2x2xi8>""",
    given = {"[[10, -10], [1000, 5]]", "1073741824", "[31, 32]", "[0]", "[3]"},
    gives = "[[8, 1], [127, 4]]")
@Example(
    caption =
        "One scale for all, from unsigned bytes to signed ones, with constants and" + " keywords.",
    value =
        """
        %multiplier = "tosa.const"() <{values = dense<16384> : tensor<1xi16>}> : () -> tensor<1xi16>
        %shift = "tosa.const"() <{values = dense<14> : tensor<1xi8>}> : () -> tensor<1xi8>
        %x_zp = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
        %y_zp = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
        %y = tosa.rescale %x, %multiplier, %shift, %x_zp, %y_zp
            scale32(false) rounding_mode<SINGLE_ROUND> per_channel(false)
            input_unsigned(true) output_unsigned(false)
            : (tensor<3xi8>, tensor<1xi16>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<3xi8>""",
    given = "[0, 100, -1]",
    gives = "[-128, -28, 127]")
public interface RescaleOp extends TensorOp {
  /** The integers to rescale. */
  @Operand
  @NumberTensor
  Value<TensorType> input();

  /** The factor, {@code [1]}, or one for each channel, {@code [C]}. None is negative. */
  @Operand
  @Multipliers
  Value<TensorType> multiplier();

  /**
   * The bits by which a product is shifted right, from 2 to 62, in the shape of {@code multiplier}.
   */
  @Operand
  @Shifts
  Value<TensorType> shift();

  /** The zero point of {@code input}, which is taken off each element first. */
  @Operand
  @ZeroPointTensor
  Value<TensorType> inputZp();

  /**
   * The zero point of {@code output}, which is added to each element last. The builder gives the
   * result its element type.
   */
  @Operand
  @ZeroPointTensor
  Value<TensorType> outputZp();

  /** Whether {@code multiplier} holds {@code i32}, not {@code i16}. */
  @Attr
  boolean scale32();

  /** How the shift rounds. */
  @Attr
  RoundingMode roundingMode();

  /** Whether each index of the last dimension, {@code C}, has its own multiplier and shift. */
  @Attr
  boolean perChannel();

  /** Whether {@code input} and {@code input_zp} are read without a sign. */
  @Attr
  boolean inputUnsigned();

  /**
   * Whether {@code output} and {@code output_zp} have no sign, so that the result saturates at 0.
   */
  @Attr
  boolean outputUnsigned();

  @Override
  default Type outputElementType() {
    return Elements.of(outputZp());
  }

  /**
   * {@code input} and {@code output} hold integers or quantized types, and each zero point holds
   * integers as wide as those of its tensor.
   *
   * <p>{@code multiplier} holds {@code i32} with {@code scale32}, and otherwise {@code i16}.
   */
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

  /**
   * {@code DOUBLE_ROUND} needs {@code scale32}, and an input of {@code i48} rules {@code scale32}
   * out.
   *
   * <p>At most one of {@code input_unsigned} and {@code output_unsigned} is true, and then {@code
   * input} and {@code output} both have 8 or 16 bits.
   */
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

  /** Returns the rescaled integers. */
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
