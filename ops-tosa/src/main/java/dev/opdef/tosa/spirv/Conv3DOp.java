package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.internal.kernel.Convolution;
import dev.opdef.tosa.internal.shape.WindowShapes;
import dev.opdef.tosa.spirv.rule.Elements;

/**
 * Convolves volumes with a bank of kernels, each of which gives one channel.
 *
 * <p>It is {@link Conv2DOp} with a depth before the height.
 */
@Op(name = "Conv3D", opcode = 3)
@Where(members = "input", elementType = Elements.Activation.class, rank = 5)
@Where(members = "weight", elementType = Elements.Weight.class, rank = 5)
@Where(members = "output", elementType = Elements.Sum.class, rank = 5)
@Describe(
    member = "input",
    as = "The volumes, `[N, ID, IH, IW, IC]`: batch, depth, height, width and channels.")
@Describe(member = "weight", as = "The kernels, `[OC, KD, KH, KW, IC]`.")
@Describe(member = "output", as = "The convolved volumes, `[N, OD, OH, OW, OC]`.")
@Obeys(WindowShapes.CONVOLUTION_3D)
@Describe(
    member = "pad",
    as =
        "`[front, back, top, bottom, left, right]`: what is added around each volume,"
            + " each at least 0.")
@Describe(
    member = "stride",
    as =
        "`[stride_d, stride_y, stride_x]`: how far the kernel moves in depth, height"
            + " and width, each at least 1.")
@Describe(
    member = "dilation",
    as =
        "`[dilation_d, dilation_y, dilation_x]`: the distance between the kernel's"
            + " taps, each at least 1. With 1 there are no gaps.")
@Example(
    value =
        """
        %y = spirv.Tosa.Conv3D pad = [0, 0, 0, 0, 0, 0], stride = [1, 1, 1],
            dilation = [1, 1, 1], acc_type = <FP32>, local_bound = false, %x, %w, %bias, %zp,
            %zp : !spirv.arm.tensor<1x2x1x2x1xf32>, !spirv.arm.tensor<1x2x1x1x1xf32>,
            !spirv.arm.tensor<1xf32>, !spirv.arm.tensor<1xf32>, !spirv.arm.tensor<1xf32>
            -> !spirv.arm.tensor<1x1x1x2x1xf32>""",
    given = {"[1, 2, 3, 4]", "[10, 1]", "[0.5]", "[0]"},
    gives = "[13.5, 24.5]")
public interface Conv3DOp extends SlidingConvolutionOp {
  /** Returns the sums. */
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
