package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.spirv.rule.Elements;

/**
 * Convolves a volume [N, D, H, W, IC] with kernels [OC, KD, KH, KW, IC], each of which gives one
 * channel.
 */
@Op(name = "Conv3D", opcode = 3)
@Where(members = "input", elementType = Elements.Activation.class, rank = 5)
@Where(members = "weight", elementType = Elements.Weight.class, rank = 5)
@Where(members = "output", elementType = Elements.Sum.class, rank = 5)
@Example(
    """
    %y = spirv.Tosa.Conv3D pad = [0, 0, 0, 0, 0, 0], stride = [1, 1, 1], dilation = [1, 1,
        1], acc_type = <FP32>, local_bound = false, %x, %w, %b, %zp, %zp :
        !spirv.arm.tensor<1x4x8x8x3xf32>, !spirv.arm.tensor<2x3x3x3x3xf32>,
        !spirv.arm.tensor<2xf32>, !spirv.arm.tensor<1xf32>, !spirv.arm.tensor<1xf32>
        -> !spirv.arm.tensor<1x2x6x6x2xf32>""")
public interface Conv3DOp extends SlidingConvolutionOp {}
