package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.ElementCount;
import dev.opdef.dsl.constraint.HasElementType;
import dev.opdef.dsl.constraint.HasRank;
import dev.opdef.dsl.constraint.I8;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.trait.AllElementTypesMatch;
import dev.opdef.dsl.trait.AllShapesMatch;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.tosa.internal.kernel.Rescaling;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.internal.shape.ElementwiseShapes;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.ErrorConditions;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/**
 * Moves integers from one quantization to another.
 *
 * <p>It usually follows a convolution, to bring the wide sums back to 8 bits. To scale by a real
 * number {@code s}, choose {@code multiplier} and {@code shift} so that {@code s} is {@code
 * multiplier / 2^shift}: 0.5 is 1073741824 with a shift of 31.
 */
@Op(name = "Rescale", opcode = 65)
@Group("Type conversion")
@Where(members = "output", is = SupportedRank.class, elementType = Elements.Int.class)
@AllElementTypesMatch({"input", "input_zp"})
@AllElementTypesMatch({"output", "output_zp"})
@AllShapesMatch({"input", "output"})
@BinaryRule(
    value = "all operands but the input must come from constants",
    brokenIf = ErrorConditions.ComputedParameter.class,
    warns = true)
@BinaryRule(
    value = "a zero point must be zero unless it has 8 bits, or is 32768 in 16 unsigned bits",
    brokenIf = ErrorConditions.RescaleZeroPoint.class,
    warns = true)
@BinaryRule(
    value = "at most one side is unsigned, and then neither has over 16 bits",
    brokenIf = ErrorConditions.RescaleSigns.class,
    warns = true)
@BinaryRule(
    value = "DoubleRound needs scale32, and an input of i64 rules scale32 out",
    brokenIf = ErrorConditions.RescaleWidth.class,
    warns = true)
@Format(
    "`scale32` `=` $scale32 `,` `rounding_mode` `=` $rounding_mode `,` "
        + "`per_channel` `=` $per_channel `,` `input_unsigned` `=` $input_unsigned `,` "
        + "`output_unsigned` `=` $output_unsigned `,` "
        + Formats.OPERANDS)
@Describe(member = "output", as = "The rescaled integers, in the shape of `input`.")
@Obeys(ElementwiseShapes.SCALES)
@Obeys(value = Rescaling.FORMULA, section = "Meaning")
@UndefinedIf(UndefinedCases.SCALE)
@UndefinedIf(UndefinedCases.VALUE_TO_RESCALE)
@UndefinedIf(UndefinedCases.RESCALED_VALUE)
@Example(
    caption = "For each channel, by 1/2 and by 1/4.",
    value =
        """
        %y = spirv.Tosa.Rescale scale32 = true, rounding_mode = <SingleRound>,
            per_channel = true, input_unsigned = false, output_unsigned = false, %x,
            %multiplier, %shift, %x_zp, %y_zp : !spirv.arm.tensor<2x2xi32>,
            !spirv.arm.tensor<2xi32>, !spirv.arm.tensor<2xi8>, !spirv.arm.tensor<1xi32>,
            !spirv.arm.tensor<1xi8> -> !spirv.arm.tensor<2x2xi8>""",
    given = {"[[10, -10], [1000, 5]]", "1073741824", "[31, 32]", "[0]", "[3]"},
    gives = "[[8, 1], [127, 4]]")
@Example(
    caption = "One scale for all, rounded twice, with constants.",
    value =
        """
        %multiplier = spirv.Constant dense<1073741824> : !spirv.arm.tensor<1xi32>
        %shift = spirv.Constant dense<32> : !spirv.arm.tensor<1xi8>
        %x_zp = spirv.Constant dense<0> : !spirv.arm.tensor<1xi32>
        %y_zp = spirv.Constant dense<0> : !spirv.arm.tensor<1xi8>
        %y = spirv.Tosa.Rescale scale32 = true, rounding_mode = <DoubleRound>, per_channel = false,
            input_unsigned = false, output_unsigned = false, %x, %multiplier, %shift, %x_zp, %y_zp :
            !spirv.arm.tensor<3xi32>, !spirv.arm.tensor<1xi32>, !spirv.arm.tensor<1xi8>,
            !spirv.arm.tensor<1xi32>, !spirv.arm.tensor<1xi8> -> !spirv.arm.tensor<3xi8>""",
    given = "[5, -6, 1000]",
    gives = "[2, -2, 127]")
public interface RescaleOp extends TensorInstruction {
  /** Whether {@code multiplier} holds {@code i32}, not {@code i16}. */
  @Attr
  boolean scale32();

  /** How the shift rounds. */
  @Attr
  Rounding roundingMode();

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

  /** The integers to rescale. */
  @Operand
  @SupportedRank
  @HasElementType(Elements.WideInt.class)
  Value<ArmTensorType> input();

  /** The factor, {@code [1]}, or one for each channel, {@code [C]}. None is negative. */
  @Operand
  @HasRank(1)
  @HasElementType(Elements.Multiplier.class)
  Value<ArmTensorType> multiplier();

  /**
   * The bits by which a product is shifted right, from 2 to 62, in the shape of {@code multiplier}.
   */
  @Operand
  @HasRank(1)
  @HasElementType(I8.class)
  Value<ArmTensorType> shift();

  /** The zero point of {@code input}, which is taken off each element first. */
  @Operand
  @HasRank(1)
  @HasElementType(Elements.WideInt.class)
  @ElementCount(1)
  Value<ArmTensorType> inputZp();

  /**
   * The zero point of {@code output}, which is added to each element last. The builder gives the
   * result its element type.
   */
  @Operand
  @HasRank(1)
  @HasElementType(Elements.Int.class)
  @ElementCount(1)
  Value<ArmTensorType> outputZp();

  @Override
  default Shape outputShape(Diagnostics out) {
    Shape input = input().type().shape();
    ElementwiseShapes.requireScales(
        "multiplier", multiplier().type().shape(), input, perChannel(), out);
    ElementwiseShapes.requireScales("shift", shift().type().shape(), input, perChannel(), out);
    return input;
  }

  @Override
  default Type outputElementType() {
    return outputZp().type().elementType();
  }

  /**
   * {@code multiplier} has 32 bits with {@code scale32}, and otherwise 16.
   *
   * <p>With {@code input_unsigned} or {@code output_unsigned}, {@code input} and {@code output}
   * both have 8 or 16 bits.
   */
  @Verify
  default void widthsFitTheFlags(Diagnostics out) {
    int needed = scale32() ? Integer.SIZE : Short.SIZE;
    out.require(
        width(multiplier()) == needed,
        "needs %s-bit multipliers when scale32 is %s, but got %s bits",
        needed,
        scale32(),
        width(multiplier()));
    out.require(
        !(inputUnsigned() || outputUnsigned())
            || Math.max(width(input()), width(output())) <= Short.SIZE,
        "needs 8 or 16 bits in input and output when either is unsigned, but got %s and %s",
        width(input()),
        width(output()));
  }

  private static int width(Value<ArmTensorType> tensor) {
    return ((IntegerType) tensor.type().elementType()).width();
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
    boolean twice = roundingMode() == Rounding.DOUBLE_ROUND;
    return new Rescaling(scale32(), twice, perChannel(), inputUnsigned(), outputUnsigned())
        .apply(input, multiplier, shift, inputZp, outputZp, type);
  }
}
