package dev.opdef.tosa;

import static dev.opdef.tosa.Limit.MAX_KERNEL;
import static dev.opdef.tosa.Limit.MAX_STRIDE;

import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Specification;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.dsl.LevelCheck;
import dev.opdef.tosa.dsl.ShapeOfRank;
import dev.opdef.tosa.internal.Editions;
import dev.opdef.tosa.internal.ShapeValues;
import dev.opdef.tosa.internal.shape.WindowShapes;

/** A pooling whose window is given by shape operands, which may depend on the input's size. */
@LevelCheck(
    of = {"kernel", "pad"},
    max = MAX_KERNEL)
@LevelCheck(of = "stride", max = MAX_STRIDE)
@Specification(Editions.DRAFT + "tensor_ops.adoc#{lowercase}")
public interface AdaptivePoolingOp extends PoolingOp {
  /** {@code [KH, KW]}: the height and width of the window, each at least 1. */
  @Operand
  @ShapeOfRank(2)
  Value<ShapeType> kernel();

  /** {@code [stride_y, stride_x]}: how far the window moves down and across, each at least 1. */
  @Operand
  @ShapeOfRank(2)
  Value<ShapeType> stride();

  /**
   * {@code [top, bottom, left, right]}: the rows added above and below, from 0 to {@code KH - 1},
   * and the columns added at the sides, from 0 to {@code KW - 1}.
   */
  @Operand
  @ShapeOfRank(4)
  Value<ShapeType> pad();

  @Override
  default Shape outputShape(Diagnostics out) {
    return WindowShapes.pool(
        input().type().shape(),
        ShapeValues.of(kernel(), out),
        ShapeValues.of(stride(), out),
        ShapeValues.of(pad(), out),
        out);
  }
}
