package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;

/**
 * Convolves an image [N, H, W, IC] with kernels [OC, KH, KW, IC], each of which gives one channel.
 */
@Op(name = "Conv2D", opcode = 2)
@Where(members = "input", elementType = Elements.Activation.class, rank = 4)
@Where(members = "weight", elementType = Elements.Weight.class, rank = 4)
@Where(members = "output", elementType = Elements.Sum.class, rank = 4)
@Example(
    """
    %y = spirv.Tosa.Conv2D pad = [1, 1, 1, 1], stride = [1, 1], dilation = [1, 1],
        acc_type = <FP32>, local_bound = false, %x, %w, %b, %zp, %zp :
        !spirv.arm.tensor<1x8x8x3xf32>, !spirv.arm.tensor<16x3x3x3xf32>,
        !spirv.arm.tensor<16xf32>, !spirv.arm.tensor<1xf32>, !spirv.arm.tensor<1xf32>
        -> !spirv.arm.tensor<1x8x8x16xf32>""")
public interface Conv2DOp extends SlidingConvolutionOp {}
