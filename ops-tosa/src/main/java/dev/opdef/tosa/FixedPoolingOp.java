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
  /** The height and width of the window. */
  @Attr
  @Length(2)
  List<Long> kernel();

  /** How far the window moves down and across. */
  @Attr
  @Length(2)
  List<Long> stride();

  /** The rows and columns added at the top, bottom, left and right. */
  @Attr
  @Length(4)
  List<Long> pad();

  @Override
  default Shape outputShape(Diagnostics out) {
    return WindowShapes.pool(
        input().type().shape(), Sizes.of(kernel()), Sizes.of(stride()), Sizes.of(pad()), out);
  }
}
