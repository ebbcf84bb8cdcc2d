package dev.opdef.tosa;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.Length;
import dev.opdef.tosa.dsl.Tensor4D;
import java.util.List;

/** A convolution over height and width. */
@Where(
    members = {"input", "weight", "output"},
    is = Tensor4D.class)
public interface PlanarConvolutionOp extends DilatedConvolutionOp {
  /** The rows and columns added at the top, bottom, left and right. */
  @Override
  @Attr
  @Length(4)
  List<Long> pad();

  /** How far the kernel moves down and across. */
  @Override
  @Attr
  @Length(2)
  List<Long> stride();

  /** The distance between the kernel's rows, and between its columns. */
  @Override
  @Attr
  @Length(2)
  List<Long> dilation();
}
