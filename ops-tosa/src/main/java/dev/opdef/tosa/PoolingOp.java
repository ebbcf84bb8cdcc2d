package dev.opdef.tosa;

import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.rewrite.Costly;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.Tensor4D;
import dev.opdef.tosa.internal.shape.WindowShapes;

/** An op that sums up each window of an image, channel by channel. */
@Costly
@Group("Tensor operators")
@Where(members = "output", is = Tensor4D.class)
@Column(
    role = TYPE,
    of = {"input", "output"})
@Describe(member = "output", as = "One element for each window and channel, `[N, OH, OW, C]`.")
@Obeys(WindowShapes.POOLING)
public interface PoolingOp extends TensorOp {
  /** The images, {@code [N, IH, IW, C]}: batch, height, width and channels. */
  @Operand
  @Tensor4D
  Value<TensorType> input();
}
