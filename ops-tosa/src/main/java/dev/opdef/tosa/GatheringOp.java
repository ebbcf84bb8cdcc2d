package dev.opdef.tosa;

import static dev.opdef.tosa.dsl.Role.INDEX;
import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Group;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Where;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.IndexTensor;
import dev.opdef.tosa.dsl.SameStorageType;
import dev.opdef.tosa.dsl.Tensor3D;

/** An op that reads rows of a tensor by index. */
@Group("Scatter and gather")
@Where(members = "output", is = Tensor3D.class)
@SameStorageType({"values", "output"})
@Column(
    role = TYPE,
    of = {"values", "output"})
@Column(role = INDEX, of = "indices")
public interface GatheringOp extends TensorOp {
  /**
   * The rows to read from, {@code [N, K, C]}: {@code K} rows of {@code C} elements in each batch.
   */
  @Operand
  @Tensor3D
  Value<TensorType> values();

  /** The number of each row to read, {@code [N, W]}. */
  @Operand
  @IndexTensor
  Value<TensorType> indices();
}
