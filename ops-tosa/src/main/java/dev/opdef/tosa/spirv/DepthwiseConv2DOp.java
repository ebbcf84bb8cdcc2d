package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.internal.shape.WindowShapes;
import dev.opdef.tosa.spirv.rule.Elements;

/**
 * Convolves each channel of an image on its own. Weights [KH, KW, C, M] make M output channels of
 * each input channel.
 */
@Op(name = "DepthwiseConv2D", opcode = 4)
@Where(members = "input", elementType = Elements.Activation.class, rank = 4)
@Where(members = "weight", elementType = Elements.Weight.class, rank = 4)
@Where(members = "output", elementType = Elements.Sum.class, rank = 4)
@Example(
    """
    %y = spirv.Tosa.DepthwiseConv2D pad = [0, 0, 0, 0], stride = [1, 1], dilation = [1, 1],
        acc_type = <FP32>, local_bound = false, %x, %w, %b, %zp, %zp :
        !spirv.arm.tensor<1x8x8x3xf32>, !spirv.arm.tensor<3x3x3x2xf32>,
        !spirv.arm.tensor<6xf32>, !spirv.arm.tensor<1xf32>, !spirv.arm.tensor<1xf32>
        -> !spirv.arm.tensor<1x6x6x6xf32>""")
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
}
