package dev.opdef.tosa;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Replaces;
import dev.opdef.tosa.dsl.SupportsMixedFloats;

/**
 * Convolves images with a bank of kernels.
 *
 * <p>An input [N, IH, IW, IC] and a weight [OC, KH, KW, IC] give [N, OH, OW, OC]. The stride must
 * fit the padded input exactly.
 */
@Op(name = "conv2d")
@Replaces(
    op = "tosa.fully_connected",
    with = "'tosa.conv2d' with a 1x1 kernel, or 'tosa.matmul', between two 'tosa.reshape'")
@SupportsMixedFloats
@Example(
    """
    %y = tosa.conv2d %x, %w, %bias, %x_zp, %w_zp
        {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>}
        : (tensor<1x8x8x3xf32>, tensor<16x3x3x3xf32>, tensor<16xf32>, tensor<1xf32>, tensor<1xf32>)
        -> tensor<1x8x8x16xf32>""")
public interface Conv2DOp extends PlanarConvolutionOp {}
