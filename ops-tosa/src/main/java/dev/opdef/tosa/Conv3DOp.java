package dev.opdef.tosa;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.Length;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.SupportsMixedFloats;
import dev.opdef.tosa.dsl.Tensor5D;
import dev.opdef.tosa.internal.kernel.Convolution;
import dev.opdef.tosa.internal.upgrade.WindowForms;
import java.util.List;

/**
 * Convolves volumes with a bank of kernels.
 *
 * <p>An input [N, ID, IH, IW, IC] and a weight [OC, KD, KH, KW, IC] give [N, OD, OH, OW, OC].
 */
@Op(name = "conv3d")
@LowersTo(dev.opdef.tosa.spirv.Conv3DOp.class)
@Where(
    members = {"input", "weight", "output"},
    is = Tensor5D.class)
@Formerly(WindowForms.UnevenConvolution.class)
@SupportsMixedFloats
@Example(
    value =
        """
        %y = tosa.conv3d %x, %w, %bias, %zp, %zp
            {acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>,
             stride = array<i64: 1, 1, 1>}
            : (tensor<1x2x1x2x1xf32>, tensor<1x2x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>,
             tensor<1xf32>)
            -> tensor<1x1x1x2x1xf32>""",
    given = {"[1, 2, 3, 4]", "[10, 1]", "[0.5]", "[0]"},
    gives = "[13.5, 24.5]")
public interface Conv3DOp extends DilatedConvolutionOp {
  /** The padding before and after the depth, the height and the width. */
  @Override
  @Attr
  @Length(6)
  List<Long> pad();

  /** How far the kernel moves in depth, height and width. */
  @Override
  @Attr
  @Length(3)
  List<Long> stride();

  /** The distance between the kernel's taps in depth, height and width. */
  @Override
  @Attr
  @Length(3)
  List<Long> dilation();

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
