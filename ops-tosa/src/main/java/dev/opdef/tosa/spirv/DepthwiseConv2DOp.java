package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Obeys;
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

/** Convolves each channel of an image with kernels of its own. */
@Op(name = "DepthwiseConv2D", opcode = 4)
@Where(members = "input", elementType = Elements.Activation.class, rank = 4)
@Where(members = "weight", elementType = Elements.Weight.class, rank = 4)
@Where(members = "output", elementType = Elements.Sum.class, rank = 4)
@Describe(member = "input", as = "The images, `[N, IH, IW, C]`: batch, height, width and channels.")
@Describe(member = "weight", as = "The kernels, `[KH, KW, C, M]`: `M` of them for each channel.")
@Describe(member = "output", as = "The convolved images, `[N, OH, OW, OC]`, where `OC` is `C * M`.")
@Obeys(value = Convolution.DEPTHWISE, section = "Meaning")
@Obeys(WindowShapes.CONVOLUTION_2D)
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
        .depthwise(Convolution.window(pad(), stride(), dilation()));
  }
}
