package dev.opdef.tosa;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.SupportsMixedFloats;
import dev.opdef.tosa.internal.kernel.Convolution;
import dev.opdef.tosa.internal.upgrade.WindowForms;

/** Convolves images with a bank of kernels, each of which gives one channel. */
@Op(name = "conv2d")
@LowersTo(dev.opdef.tosa.spirv.Conv2DOp.class)
@Formerly({WindowForms.FullyConnected.class, WindowForms.UnevenConvolution.class})
@SupportsMixedFloats
@Describe(
    member = "input",
    as = "The images, `[N, IH, IW, IC]`: batch, height, width and channels.")
@Describe(member = "weight", as = "The kernels, `[OC, KH, KW, IC]`.")
@Describe(member = "output", as = "The convolved images, `[N, OH, OW, OC]`.")
@Obeys(value = Convolution.DENSE, section = "Meaning")
@Example(
    caption = "Floats, whose zero points are 0.",
    value =
        """
        %y = tosa.conv2d %x, %w, %bias, %zp, %zp
            {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>,
             stride = array<i64: 1, 1>}
            : (tensor<1x3x3x1xf32>, tensor<1x2x2x1xf32>, tensor<1xf32>, tensor<1xf32>,
             tensor<1xf32>)
            -> tensor<1x2x2x1xf32>""",
    given = {"[1, 2, 3, 4, 5, 6, 7, 8, 9]", "[1, 2, 3, 4]", "[0.5]", "[0]"},
    gives = "[37.5, 47.5, 67.5, 77.5]")
@Example(
    caption = "Quantized, with a padding and a stride, and with the attributes as keywords.",
    value =
        """
        %x_zp = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
        %w_zp = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
        %y = tosa.conv2d %x, %w, %bias, %x_zp, %w_zp
            pad([1, 0, 1, 0]) stride([2, 2]) dilation([1, 1]) acc_type(i32) local_bound(true)
            : (tensor<1x3x3x1xi8>, tensor<1x2x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>)
            -> tensor<1x2x2x1xi32>""",
    given = {"[-127, -126, -125, -124, -123, -122, -121, -120, -119]", "[1, 2, 3, 4]", "[100]"},
    gives = "[104, 118, 136, 177]")
public interface Conv2DOp extends PlanarConvolutionOp {
  /** Returns the sums. */
  @Evaluate
  default Tensor convolve(
      Tensor input,
      Tensor weight,
      Tensor bias,
      Tensor inputZp,
      Tensor weightZp,
      @Of("output") Type type) {
    return new Convolution(input, weight, bias, inputZp, weightZp, accType(), type)
        .dense(Convolution.window(pad(), stride(), dilation()));
  }
}
