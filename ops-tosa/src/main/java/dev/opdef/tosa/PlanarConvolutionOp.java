package dev.opdef.tosa;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.Length;
import dev.opdef.tosa.dsl.Tensor4D;
import dev.opdef.tosa.internal.shape.WindowShapes;
import java.util.List;

/** A convolution over height and width. */
@Where(
    members = {"input", "weight", "output"},
    is = Tensor4D.class)
@Obeys(WindowShapes.CONVOLUTION_2D)
public interface PlanarConvolutionOp extends DilatedConvolutionOp {
  /**
   * {@code [top, bottom, left, right]}: the rows and columns added around each image, each at least
   * 0.
   */
  @Override
  @Attr
  @Length(4)
  List<Long> pad();

  /** {@code [stride_y, stride_x]}: how far the kernel moves down and across, each at least 1. */
  @Override
  @Attr
  @Length(2)
  List<Long> stride();

  /**
   * {@code [dilation_y, dilation_x]}: the distance between the kernel's rows and between its
   * columns, each at least 1. With 1 there are no gaps.
   */
  @Override
  @Attr
  @Length(2)
  List<Long> dilation();
}
