package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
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
import dev.opdef.tosa.internal.shape.ElementwiseShapes;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.ErrorConditions;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/**
 * Moves quantized integers to another scale. Each loses its zero point, is multiplied, shifted down
 * with rounding, given the new zero point, and saturated.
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
    value = "DoubleRound needs scale32, and a 48-bit input excludes it",
    brokenIf = ErrorConditions.RescaleWidth.class,
    warns = true)
@Format(
    "`scale32` `=` $scale32 `,` `rounding_mode` `=` $rounding_mode `,` "
        + "`per_channel` `=` $per_channel `,` `input_unsigned` `=` $input_unsigned `,` "
        + "`output_unsigned` `=` $output_unsigned `,` "
        + Formats.OPERANDS)
@Example(
    value =
        """
        %y = spirv.Tosa.Rescale scale32 = true, rounding_mode = <SingleRound>,
            per_channel = true, input_unsigned = false, output_unsigned = false, %x,
            %multiplier, %shift, %x_zp, %y_zp : !spirv.arm.tensor<2x2xi32>,
            !spirv.arm.tensor<2xi32>, !spirv.arm.tensor<2xi8>, !spirv.arm.tensor<1xi32>,
            !spirv.arm.tensor<1xi8> -> !spirv.arm.tensor<2x2xi8>""",
    given = {"[[10, -10], [1000, 5]]", "1073741824", "[31, 32]", "[0]", "[3]"},
    gives = "[[8, 1], [127, 4]]")
public interface RescaleOp extends TensorInstruction {
  /** Whether the multipliers have 32 bits, not 16. */
  @Attr
  boolean scale32();

  /** How the shift rounds. */
  @Attr
  Rounding roundingMode();

  /** Whether each index of the last dimension has its own multiplier and shift. */
  @Attr
  boolean perChannel();

  /** Whether the input's bits are read without a sign. */
  @Attr
  boolean inputUnsigned();

  /** Whether the result saturates as a number without a sign. */
  @Attr
  boolean outputUnsigned();

  /** The tensor. */
  @Operand
  @SupportedRank
  @HasElementType(Elements.WideInt.class)
  Value<ArmTensorType> input();

  /** What each element is multiplied by. */
  @Operand
  @HasRank(1)
  @HasElementType(Elements.Multiplier.class)
  Value<ArmTensorType> multiplier();

  /** How many bits each product is shifted down. */
  @Operand
  @HasRank(1)
  @HasElementType(I8.class)
  Value<ArmTensorType> shift();

  /** The zero point taken off each element. */
  @Operand
  @HasRank(1)
  @HasElementType(Elements.WideInt.class)
  @ElementCount(1)
  Value<ArmTensorType> inputZp();

  /** The zero point added to each result. */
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
   * The multipliers have the width that {@code scale32} gives, and unsigned data has at most 16
   * bits on both sides.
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
    boolean twice = roundingMode() == Rounding.DOUBLE_ROUND;
    return new Rescaling(scale32(), twice, perChannel(), inputUnsigned(), outputUnsigned())
        .apply(input, multiplier, shift, inputZp, outputZp, type);
  }
}
