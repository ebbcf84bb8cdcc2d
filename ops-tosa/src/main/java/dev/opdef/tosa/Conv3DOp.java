package dev.opdef.tosa;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.Length;
import dev.opdef.tosa.dsl.SupportsMixedFloats;
import dev.opdef.tosa.dsl.Tensor5D;
import java.util.List;

/**
 * Convolves volumes with a bank of kernels.
 *
 * <p>An input [N, ID, IH, IW, IC] and a weight [OC, KD, KH, KW, IC] give [N, OD, OH, OW, OC].
 */
@Op(name = "conv3d")
@Where(
    members = {"input", "weight", "output"},
    is = Tensor5D.class)
@SupportsMixedFloats
@Example(
    """
    %y = tosa.conv3d %x, %w, %bias, %x_zp, %w_zp
        {acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>}
        : (tensor<1x4x8x8x3xf32>, tensor<6x2x3x3x3xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>)
        -> tensor<1x3x6x6x6xf32>""")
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
}
