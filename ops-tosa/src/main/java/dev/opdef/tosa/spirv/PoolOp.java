package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Obeys;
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
@Describe(member = "output", as = "One element for each window and channel, `[N, OH, OW, C]`.")
@Obeys(WindowShapes.POOLING)
public interface PoolOp extends TensorInstruction {
  /** {@code [KH, KW]}: the height and width of the window, each at least 1. */
  @Attr
  @TensorList
  @Length(2)
  List<Integer> kernel();

  /** {@code [stride_y, stride_x]}: how far the window moves down and across, each at least 1. */
  @Attr
  @TensorList
  @Length(2)
  List<Integer> stride();

  /**
   * {@code [top, bottom, left, right]}: the rows added above and below, from 0 to {@code KH - 1},
   * and the columns added at the sides, from 0 to {@code KW - 1}.
   */
  @Attr
  @TensorList
  @Length(4)
  List<Integer> pad();

  /** The images, {@code [N, IH, IW, C]}: batch, height, width and channels. */
  @Operand
  Value<ArmTensorType> input();

  @Override
  default Shape outputShape(Diagnostics out) {
    return WindowShapes.pool(
        input().type().shape(), Sizes.of(kernel()), Sizes.of(stride()), Sizes.of(pad()), out);
  }
}
