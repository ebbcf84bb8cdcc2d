package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_BF16;
import static dev.opdef.tosa.Extension.EXT_FP8E4M3;
import static dev.opdef.tosa.Extension.EXT_FP8E5M2;
import static dev.opdef.tosa.Extension.EXT_INT16;
import static dev.opdef.tosa.Extension.EXT_INT4;
import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
import static dev.opdef.tosa.dsl.DataType.BF16;
import static dev.opdef.tosa.dsl.DataType.BLOCK_SCALED;
import static dev.opdef.tosa.dsl.DataType.F16;
import static dev.opdef.tosa.dsl.DataType.F32;
import static dev.opdef.tosa.dsl.DataType.F8E4M3;
import static dev.opdef.tosa.dsl.DataType.F8E5M2;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I4;
import static dev.opdef.tosa.dsl.DataType.I48;
import static dev.opdef.tosa.dsl.DataType.I8;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Replaces;
import dev.opdef.tosa.dsl.Supports;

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
@Supports(type = I8, weight = I8, accumulator = I32, output = I32, profiles = PRO_INT)
@Supports(type = I8, weight = I4, accumulator = I32, output = I32, extensions = EXT_INT4)
@Supports(type = I16, weight = I8, accumulator = I48, output = I48, extensions = EXT_INT16)
@Supports(type = F8E4M3, weight = F8E4M3, accumulator = F16, output = F16, extensions = EXT_FP8E4M3)
@Supports(type = F8E5M2, weight = F8E5M2, accumulator = F16, output = F16, extensions = EXT_FP8E5M2)
@Supports(
    type = F16,
    weight = F16,
    accumulator = {F16, F32},
    output = F16,
    profiles = PRO_FP)
@Supports(type = BF16, weight = BF16, accumulator = F32, output = BF16, extensions = EXT_BF16)
@Supports(type = F32, weight = F32, accumulator = F32, output = F32, profiles = PRO_FP)
@Supports(
    type = {F8E4M3, F8E5M2, F16, BF16, BLOCK_SCALED},
    weight = {F8E4M3, F8E5M2, F16, BF16, BLOCK_SCALED},
    accumulator = {BF16, F32},
    output = F16,
    since = V1_1_DRAFT,
    extensionsOfTypes = true)
@Supports(
    type = {F8E4M3, F8E5M2, F16, BF16, F32, BLOCK_SCALED},
    weight = {F8E4M3, F8E5M2, F16, BF16, F32, BLOCK_SCALED},
    accumulator = F32,
    output = F32,
    since = V1_1_DRAFT,
    extensionsOfTypes = true)
@Example(
    """
    %y = tosa.conv2d %x, %w, %bias, %x_zp, %w_zp
        {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>}
        : (tensor<1x8x8x3xf32>, tensor<16x3x3x3xf32>, tensor<16xf32>, tensor<1xf32>, tensor<1xf32>)
        -> tensor<1x8x8x16xf32>""")
public interface Conv2DOp extends PlanarConvolutionOp {}
