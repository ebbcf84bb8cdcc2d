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

/** Convolves images with a bank of kernels, each of which gives one channel. */
@Op(name = "Conv2D", opcode = 2)
@Where(members = "input", elementType = Elements.Activation.class, rank = 4)
@Where(members = "weight", elementType = Elements.Weight.class, rank = 4)
@Where(members = "output", elementType = Elements.Sum.class, rank = 4)
@Describe(
    member = "input",
    as = "The images, `[N, IH, IW, IC]`: batch, height, width and channels.")
@Describe(member = "weight", as = "The kernels, `[OC, KH, KW, IC]`.")
@Describe(member = "output", as = "The convolved images, `[N, OH, OW, OC]`.")
@Obeys(WindowShapes.CONVOLUTION_2D)
@Obeys(value = Convolution.DENSE, section = "Meaning")
@Describe(
    member = "pad",
    as =
        "`[top, bottom, left, right]`: the rows and columns added around each image,"
            + " each at least 0.")
@Describe(
    member = "stride",
    as = "`[stride_y, stride_x]`: how far the kernel moves down and across, each at" + " least 1.")
@Describe(
    member = "dilation",
    as =
        "`[dilation_y, dilation_x]`: the distance between the kernel's rows and"
            + " between its columns, each at least 1. With 1 there are no gaps.")
@Example(
    caption = "Floats, whose zero points are 0.",
    value =
        """
        %y = spirv.Tosa.Conv2D pad = [0, 0, 0, 0], stride = [1, 1], dilation = [1, 1],
            acc_type = <FP32>, local_bound = false, %x, %w, %bias, %zp, %zp :
            !spirv.arm.tensor<1x3x3x1xf32>, !spirv.arm.tensor<1x2x2x1xf32>,
            !spirv.arm.tensor<1xf32>, !spirv.arm.tensor<1xf32>, !spirv.arm.tensor<1xf32>
            -> !spirv.arm.tensor<1x2x2x1xf32>""",
    given = {"[1, 2, 3, 4, 5, 6, 7, 8, 9]", "[1, 2, 3, 4]", "[0.5]", "[0]"},
    gives = "[37.5, 47.5, 67.5, 77.5]")
@Example(
    caption = "Quantized, with a padding and a stride.",
    value =
        """
        %x_zp = spirv.Constant dense<-128> : !spirv.arm.tensor<1xi8>
        %w_zp = spirv.Constant dense<0> : !spirv.arm.tensor<1xi8>
        %y = spirv.Tosa.Conv2D pad = [1, 0, 1, 0], stride = [2, 2], dilation = [1, 1],
            acc_type = <INT32>, local_bound = false, %x, %w, %bias, %x_zp, %w_zp :
            !spirv.arm.tensor<1x3x3x1xi8>, !spirv.arm.tensor<1x2x2x1xi8>,
            !spirv.arm.tensor<1xi32>, !spirv.arm.tensor<1xi8>, !spirv.arm.tensor<1xi8>
            -> !spirv.arm.tensor<1x2x2x1xi32>""",
    given = {"[-127, -126, -125, -124, -123, -122, -121, -120, -119]", "[1, 2, 3, 4]", "[100]"},
    gives = "[104, 118, 136, 177]")
public interface Conv2DOp extends SlidingConvolutionOp {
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
