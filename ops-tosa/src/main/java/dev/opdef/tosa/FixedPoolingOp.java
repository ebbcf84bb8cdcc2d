package dev.opdef.tosa;

import static dev.opdef.tosa.Limit.MAX_KERNEL;
import static dev.opdef.tosa.Limit.MAX_STRIDE;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.constraint.Length;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.dsl.LevelCheck;
import dev.opdef.tosa.internal.shape.Sizes;
import dev.opdef.tosa.internal.shape.WindowShapes;
import dev.opdef.tosa.internal.upgrade.WindowForms;
import java.util.List;

/** A pooling whose window is given by attributes. */
@LevelCheck(of = "kernel", max = MAX_KERNEL)
@LevelCheck(of = "stride", max = MAX_STRIDE)
@LevelCheck(of = "pad", max = MAX_KERNEL)
@Formerly(WindowForms.UnevenPooling.class)
public interface FixedPoolingOp extends PoolingOp {
  /** {@code [KH, KW]}: the height and width of the window, each at least 1. */
  @Attr
  @Length(2)
  List<Long> kernel();

  /** {@code [stride_y, stride_x]}: how far the window moves down and across, each at least 1. */
  @Attr
  @Length(2)
  List<Long> stride();

  /**
   * {@code [top, bottom, left, right]}: the rows added above and below, from 0 to {@code KH - 1},
   * and the columns added at the sides, from 0 to {@code KW - 1}.
   */
  @Attr
  @Length(4)
  List<Long> pad();

  @Override
  default Shape outputShape(Diagnostics out) {
    return WindowShapes.pool(
        input().type().shape(), Sizes.of(kernel()), Sizes.of(stride()), Sizes.of(pad()), out);
  }
}
