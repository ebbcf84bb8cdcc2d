package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.internal.kernel.Convolution;
import dev.opdef.tosa.internal.shape.WindowShapes;
import dev.opdef.tosa.spirv.rule.Elements;

/**
 * Convolves each channel of an image on its own. Weights [KH, KW, C, M] make M output channels of
 * each input channel.
 */
@Op(name = "DepthwiseConv2D", opcode = 4)
@Where(members = "input", elementType = Elements.Activation.class, rank = 4)
@Where(members = "weight", elementType = Elements.Weight.class, rank = 4)
@Where(members = "output", elementType = Elements.Sum.class, rank = 4)
@Example(
    value =
        """
        %y = spirv.Tosa.DepthwiseConv2D pad = [0, 0, 0, 0], stride = [1, 1],
            dilation = [1, 1], acc_type = <INT32>, local_bound = false, %x, %w, %bias, %x_zp,
            %w_zp : !spirv.arm.tensor<1x1x3x2xi8>, !spirv.arm.tensor<1x2x2x1xi8>,
            !spirv.arm.tensor<2xi32>, !spirv.arm.tensor<1xi8>, !spirv.arm.tensor<1xi8>
            -> !spirv.arm.tensor<1x1x2x2xi32>""",
    given = {"[1, 10, 2, 20, 3, 30]", "[1, 2, 3, -1]", "[100, 200]", "[1]", "[0]"},
    gives = "[103, 199, 107, 209]")
public interface DepthwiseConv2DOp extends SlidingConvolutionOp {
  @Override
  default Shape outputShape(Diagnostics out) {
    WindowShapes.requireInputChannels(input().type().shape(), weight().type().shape(), 2, out);
    return WindowShapes.depthwise(
        input().type().shape(),
        weight().type().shape(),
        bias().type().shape(),
        Operands.window(this, out),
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
        .depthwise(Convolution.window(pad(), stride(), dilation()));
  }
}
