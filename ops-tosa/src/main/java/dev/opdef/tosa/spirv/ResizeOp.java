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
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.BF16;
import dev.opdef.dsl.constraint.ElementCount;
import dev.opdef.dsl.constraint.F16;
import dev.opdef.dsl.constraint.F32;
import dev.opdef.dsl.constraint.HasElementType;
import dev.opdef.dsl.constraint.HasRank;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.tosa.internal.kernel.Resizing;
import dev.opdef.tosa.internal.shape.ResizeShapes;
import dev.opdef.tosa.spirv.rule.Combination;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.ErrorConditions;

/** Scales images to another height and width. */
@Op(name = "Resize", opcode = 63)
@Group("Gather, scatter and resize")
@Where(members = "output", elementType = Elements.WideNumeric.class, rank = 4)
@Combination(
    input = Elements.Int8OfAnySign.class,
    output = {Elements.Int8OfAnySign.class, Elements.Int32OfAnySign.class})
@Combination(
    input = Elements.Int16OfAnySign.class,
    output = {Elements.Int16OfAnySign.class, Elements.Int64OfAnySign.class})
@Combination(input = F16.class, output = F16.class)
@Combination(input = BF16.class, output = BF16.class)
@Combination(input = F32.class, output = F32.class)
@BinaryRule(
    value = "the scale, the offset and the border must come from constants",
    brokenIf = ErrorConditions.ComputedParameter.class,
    warns = true)
@Format("`mode` `=` $mode `,` " + Formats.OPERANDS)
@Obeys(ResizeShapes.SIZES)
@Obeys(value = Resizing.FORMULA, section = "Meaning")
@Describe(
    member = "output",
    as =
        "The resized images, `[N, OH, OW, C]`. For integers, the specification pairs"
            + " `Bilinear` with the wider type, and `NearestNeighbor` with that of `input`.")
@Obeys(ResizeShapes.RANGES)
@Example(
    value =
        """
        %y = spirv.Tosa.Resize mode = <Bilinear>, %x, %scale, %offset, %border :
            !spirv.arm.tensor<1x1x2x1xf32>, !spirv.arm.tensor<4xi32>,
            !spirv.arm.tensor<2xi32>, !spirv.arm.tensor<2xi32>
            -> !spirv.arm.tensor<1x1x4x1xf32>""",
    given = {"[2, 6]", "[1, 1, 2, 1]", "[0, 0]", "[0, 1]"},
    gives = "[2, 4, 6, 6]")
@Example(
    caption = "Each pixel twice, down and across.",
    value =
        """
        %scale = spirv.Constant dense<[4, 2, 4, 2]> : !spirv.arm.tensor<4xi32>
        %offset = spirv.Constant dense<-1> : !spirv.arm.tensor<2xi32>
        %border = spirv.Constant dense<1> : !spirv.arm.tensor<2xi32>
        %y = spirv.Tosa.Resize mode = <NearestNeighbor>, %x, %scale, %offset, %border :
            !spirv.arm.tensor<1x1x2x1xi8>, !spirv.arm.tensor<4xi32>, !spirv.arm.tensor<2xi32>,
            !spirv.arm.tensor<2xi32> -> !spirv.arm.tensor<1x2x4x1xi8>""",
    given = "[2, 6]",
    gives = "[2, 2, 6, 6, 2, 2, 6, 6]")
public interface ResizeOp extends ConvertingInstruction {
  /** How a value between pixels is found. */
  @Attr
  Sampling mode();

  /** The images, {@code [N, IH, IW, C]}: batch, height, width and channels. */
  @Operand
  @HasRank(4)
  @HasElementType({Elements.Narrow.class, Elements.Real.class})
  Value<ArmTensorType> input();

  /**
   * {@code [y_n, y_d, x_n, x_d]}: the height grows by the fraction {@code y_n / y_d}, and the width
   * by {@code x_n / x_d}. Each is at least 1.
   */
  @Operand
  @HasRank(1)
  @HasElementType(Elements.Int32.class)
  @ElementCount(4)
  Value<ArmTensorType> scale();

  /**
   * {@code [offset_y, offset_x]}: where the first sample lies, in {@code 1 / y_n} and {@code 1 /
   * x_n} of a pixel.
   */
  @Operand
  @HasRank(1)
  @HasElementType(Elements.Int32.class)
  @ElementCount(2)
  Value<ArmTensorType> offset();

  /**
   * {@code [border_y, border_x]}: how far the last sample lies past the last pixel, in the same
   * units.
   */
  @Operand
  @HasRank(1)
  @HasElementType(Elements.Int32.class)
  @ElementCount(2)
  Value<ArmTensorType> border();

  @Override
  default Shape outputShape(Diagnostics out) {
    Shape image = input().type().shape();
    long[] scale = Operands.numbers(scale(), 4);
    long[] offset = Operands.numbers(offset(), 2);
    long[] border = Operands.numbers(border(), 2);
    Shape resized = ResizeShapes.resize(image, scale, offset, border, out);
    ResizeShapes.requireRanges(image, resized, scale, offset, border, out);
    return resized;
  }

  /** Returns the samples. */
  @Evaluate
  default Tensor resize(
      Tensor input, long[] scale, long[] offset, long[] border, @Of("output") Type type) {
    Resizing grid = new Resizing(input, scale, offset, border);
    return mode() == Sampling.BILINEAR ? grid.bilinear(type) : grid.nearest(type);
  }
}
