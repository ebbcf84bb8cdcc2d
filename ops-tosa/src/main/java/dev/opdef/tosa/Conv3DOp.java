package dev.opdef.tosa;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.Length;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.SupportsMixedFloats;
import dev.opdef.tosa.dsl.Tensor5D;
import dev.opdef.tosa.internal.kernel.Convolution;
import dev.opdef.tosa.internal.shape.WindowShapes;
import dev.opdef.tosa.internal.upgrade.WindowForms;
import java.util.List;

/**
 * Convolves volumes with a bank of kernels, each of which gives one channel.
 *
 * <p>It is {@link Conv2DOp} with a depth before the height.
 */
@Op(name = "conv3d")
@LowersTo(dev.opdef.tosa.spirv.Conv3DOp.class)
@Where(
    members = {"input", "weight", "output"},
    is = Tensor5D.class)
@Formerly(WindowForms.UnevenConvolution.class)
@SupportsMixedFloats
@Describe(
    member = "input",
    as = "The volumes, `[N, ID, IH, IW, IC]`: batch, depth, height, width and channels.")
@Describe(member = "weight", as = "The kernels, `[OC, KD, KH, KW, IC]`.")
@Describe(member = "output", as = "The convolved volumes, `[N, OD, OH, OW, OC]`.")
@Obeys(WindowShapes.CONVOLUTION_3D)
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
  /**
   * {@code [front, back, top, bottom, left, right]}: what is added around each volume, each at
   * least 0.
   */
  @Override
  @Attr
  @Length(6)
  List<Long> pad();

  /**
   * {@code [stride_d, stride_y, stride_x]}: how far the kernel moves in depth, height and width,
   * each at least 1.
   */
  @Override
  @Attr
  @Length(3)
  List<Long> stride();

  /**
   * {@code [dilation_d, dilation_y, dilation_x]}: the distance between the kernel's taps, each at
   * least 1. With 1 there are no gaps.
   */
  @Override
  @Attr
  @Length(3)
  List<Long> dilation();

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
