package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.Length;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.internal.kernel.Convolution;
import dev.opdef.tosa.internal.shape.Sizes;
import dev.opdef.tosa.internal.shape.WindowShapes;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.TensorList;
import java.util.List;

/**
 * Enlarges an image by spreading each element over a kernel [OC, KH, KW, IC] and adding up the
 * overlaps.
 */
@Op(name = "TransposeConv2D", opcode = 9)
@Order({"out_pad", "stride"})
@Where(members = "input", elementType = Elements.Activation.class, rank = 4)
@Where(members = "weight", elementType = Elements.Weight.class, rank = 4)
@Where(members = "output", elementType = Elements.Sum.class, rank = 4)
@Format(
    "`out_pad` `=` $out_pad `,` `stride` `=` $stride `,` `acc_type` `=` $acc_type `,` "
        + "`local_bound` `=` $local_bound `,` "
        + Formats.OPERANDS)
@Example(
    value =
        """
        %y = spirv.Tosa.TransposeConv2D out_pad = [0, 0, 0, 0], stride = [1, 2],
            acc_type = <FP32>, local_bound = false, %x, %w, %bias, %zp, %zp :
            !spirv.arm.tensor<1x1x2x1xf32>, !spirv.arm.tensor<1x1x3x1xf32>,
            !spirv.arm.tensor<1xf32>, !spirv.arm.tensor<1xf32>, !spirv.arm.tensor<1xf32>
            -> !spirv.arm.tensor<1x1x5x1xf32>""",
    given = {"[1, 2]", "[1, 10, 100]", "[0.5]", "[0]"},
    gives = "[1.5, 10.5, 102.5, 20.5, 200.5]")
public interface TransposeConv2DOp extends ConvolutionOp {
  /**
   * The rows and columns added to the result at the top, bottom, left and right; a negative number
   * cuts some off.
   */
  @Attr
  @TensorList
  @Length(4)
  List<Integer> outPad();

  /** How far apart the input elements land, down and across. */
  @Attr
  @TensorList
  @Length(2)
  List<Integer> stride();

  @Override
  default Shape outputShape(Diagnostics out) {
    WindowShapes.requireInputChannels(input().type().shape(), weight().type().shape(), 3, out);
    return WindowShapes.transposed(
        input().type().shape(),
        weight().type().shape(),
        bias().type().shape(),
        Sizes.of(outPad()),
        Sizes.of(stride()),
        out);
  }

  /** It is undefined if a partial sum of integers does not fit in the accumulator. */
  @Evaluate
  default Tensor convolve(
      Tensor input,
      Tensor weight,
      Tensor bias,
      Tensor inputZp,
      Tensor weightZp,
      @Of("output") Type type) {
    return new Convolution(input, weight, bias, inputZp, weightZp, accType().type(), type)
        .transposed(outPad(), stride());
  }
}
