package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.Length;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.internal.shape.Sizes;
import dev.opdef.tosa.internal.shape.WindowShapes;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.TensorList;
import java.util.List;

/**
 * Enlarges an image by spreading each element over a kernel [OC, KH, KW, IC] and adding up the
 * overlaps.
 */
@Op(name = "TransposeConv2D", opcode = 9)
@Order({"out_pad", "stride"})
@Where(members = "input", elementType = Elements.Activation.class, rank = 4)
@Where(members = "weight", elementType = Elements.Weight.class, rank = 4)
@Where(members = "output", elementType = Elements.Sum.class, rank = 4)
@Format(
    "`out_pad` `=` $out_pad `,` `stride` `=` $stride `,` `acc_type` `=` $acc_type `,` "
        + "`local_bound` `=` $local_bound `,` "
        + Formats.OPERANDS)
@Example(
    """
    %y = spirv.Tosa.TransposeConv2D out_pad = [0, 0, 0, 0], stride = [2, 2],
        acc_type = <FP32>, local_bound = false, %x, %w, %b, %zp, %zp :
        !spirv.arm.tensor<1x4x4x3xf32>, !spirv.arm.tensor<8x2x2x3xf32>,
        !spirv.arm.tensor<8xf32>, !spirv.arm.tensor<1xf32>, !spirv.arm.tensor<1xf32>
        -> !spirv.arm.tensor<1x8x8x8xf32>""")
public interface TransposeConv2DOp extends ConvolutionOp {
  /**
   * The rows and columns added to the result at the top, bottom, left and right; a negative number
   * cuts some off.
   */
  @Attr
  @TensorList
  @Length(4)
  List<Integer> outPad();

  /** How far apart the input elements land, down and across. */
  @Attr
  @TensorList
  @Length(2)
  List<Integer> stride();

  @Override
  default Shape outputShape(Diagnostics out) {
    WindowShapes.requireInputChannels(input().type().shape(), weight().type().shape(), 3, out);
    return WindowShapes.transposed(
        input().type().shape(),
        weight().type().shape(),
        bias().type().shape(),
        Sizes.of(outPad()),
        Sizes.of(stride()),
        out);
  }
}
