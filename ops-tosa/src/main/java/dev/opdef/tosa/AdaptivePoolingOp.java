package dev.opdef.tosa;

import static dev.opdef.tosa.Limit.MAX_KERNEL;
import static dev.opdef.tosa.Limit.MAX_STRIDE;

import dev.opdef.dsl.Operand;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.dsl.LevelCheck;
import dev.opdef.tosa.dsl.ShapeOfRank;
import dev.opdef.tosa.internal.ShapeValues;
import dev.opdef.tosa.internal.shape.WindowShapes;

/** A pooling whose window is given by shape operands, which may depend on the input's size. */
@LevelCheck(
    of = {"kernel", "pad"},
    max = MAX_KERNEL)
@LevelCheck(of = "stride", max = MAX_STRIDE)
public interface AdaptivePoolingOp extends PoolingOp {
  /** The height and width of the window. */
  @Operand
  @ShapeOfRank(2)
  Value<ShapeType> kernel();

  /** How far the window moves down and across. */
  @Operand
  @ShapeOfRank(2)
  Value<ShapeType> stride();

  /** The rows and columns added at the top, bottom, left and right. */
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
