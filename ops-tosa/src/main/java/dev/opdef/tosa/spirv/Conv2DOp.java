package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.internal.kernel.Convolution;
import dev.opdef.tosa.spirv.rule.Elements;

/**
 * Convolves an image [N, H, W, IC] with kernels [OC, KH, KW, IC], each of which gives one channel.
 */
@Op(name = "Conv2D", opcode = 2)
@Where(members = "input", elementType = Elements.Activation.class, rank = 4)
@Where(members = "weight", elementType = Elements.Weight.class, rank = 4)
@Where(members = "output", elementType = Elements.Sum.class, rank = 4)
@Example(
    value =
        """
        %y = spirv.Tosa.Conv2D pad = [0, 0, 0, 0], stride = [1, 1], dilation = [1, 1],
            acc_type = <FP32>, local_bound = false, %x, %w, %bias, %zp, %zp :
            !spirv.arm.tensor<1x3x3x1xf32>, !spirv.arm.tensor<1x2x2x1xf32>,
            !spirv.arm.tensor<1xf32>, !spirv.arm.tensor<1xf32>, !spirv.arm.tensor<1xf32>
            -> !spirv.arm.tensor<1x2x2x1xf32>""",
    given = {"[1, 2, 3, 4, 5, 6, 7, 8, 9]", "[1, 2, 3, 4]", "[0.5]", "[0]"},
    gives = "[37.5, 47.5, 67.5, 77.5]")
public interface Conv2DOp extends SlidingConvolutionOp {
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
        .dense(Convolution.window(pad(), stride(), dilation()));
  }
}
