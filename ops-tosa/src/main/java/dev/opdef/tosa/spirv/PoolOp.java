package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.Length;
import dev.opdef.dsl.rewrite.Costly;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.tosa.internal.shape.Sizes;
import dev.opdef.tosa.internal.shape.WindowShapes;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.TensorList;
import java.util.List;

/**
 * An instruction that slides a window over the height and width of an image, one channel at a time.
 */
@Costly
@Group("Tensor operators")
@Where(
    members = {"input", "output"},
    elementType = Elements.Activation.class,
    rank = 4)
public interface PoolOp extends TensorInstruction {
  /** The height and width of the window. */
  @Attr
  @TensorList
  @Length(2)
  List<Integer> kernel();

  /** How far the window moves down and across. */
  @Attr
  @TensorList
  @Length(2)
  List<Integer> stride();

  /**
   * The rows and columns added at the top, bottom, left and right, each fewer than the window has.
   */
  @Attr
  @TensorList
  @Length(4)
  List<Integer> pad();

  /** The image, as [N, H, W, C]. */
  @Operand
  Value<ArmTensorType> input();

  @Override
  default Shape outputShape(Diagnostics out) {
    return WindowShapes.pool(
        input().type().shape(), Sizes.of(kernel()), Sizes.of(stride()), Sizes.of(pad()), out);
  }
}
