package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Order;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.internal.shape.WindowShapes;
import dev.opdef.tosa.spirv.rule.TensorList;
import java.util.List;

/** A convolution whose kernels slide over the padded input. */
@Order({"pad", "stride", "dilation"})
@Format(
    "`pad` `=` $pad `,` `stride` `=` $stride `,` `dilation` `=` $dilation `,` "
        + "`acc_type` `=` $acc_type `,` `local_bound` `=` $local_bound `,` "
        + Formats.OPERANDS)
public interface SlidingConvolutionOp extends ConvolutionOp {
  /** The padding before and after each spatial dimension. */
  @Attr
  @TensorList
  List<Integer> pad();

  /** How far a kernel moves along each spatial dimension. */
  @Attr
  @TensorList
  List<Integer> stride();

  /** The distance between a kernel's taps along each spatial dimension. */
  @Attr
  @TensorList
  List<Integer> dilation();

  @Override
  default Shape outputShape(Diagnostics out) {
    WindowShapes.requireInputChannels(
        input().type().shape(), weight().type().shape(), weight().type().rank() - 1, out);
    return WindowShapes.convolution(
        input().type().shape(),
        weight().type().shape(),
        bias().type().shape(),
        Operands.window(this, out),
        out);
  }
}
