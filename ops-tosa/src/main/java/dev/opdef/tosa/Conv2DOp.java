package dev.opdef.tosa;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.SupportsMixedFloats;
import dev.opdef.tosa.internal.kernel.Convolution;
import dev.opdef.tosa.internal.upgrade.WindowForms;

/**
 * Convolves images with a bank of kernels.
 *
 * <p>An input [N, IH, IW, IC] and a weight [OC, KH, KW, IC] give [N, OH, OW, OC]. The stride must
 * fit the padded input exactly.
 */
@Op(name = "conv2d")
@LowersTo(dev.opdef.tosa.spirv.Conv2DOp.class)
@Formerly({WindowForms.FullyConnected.class, WindowForms.UnevenConvolution.class})
@SupportsMixedFloats
@Example(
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
public interface Conv2DOp extends PlanarConvolutionOp {
  /** It is undefined if a partial sum of integers does not fit in the accumulator. */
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
