package dev.opdef.tosa;

import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Group;
import dev.opdef.dsl.Operand;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.NumberTensor;
import dev.opdef.tosa.dsl.SameStorageType;

/** An op that moves the elements of one tensor without changing them. */
@Group("Data layout")
@SameStorageType({"input1", "output"})
@Column(
    role = TYPE,
    of = {"input1", "output"})
public interface LayoutOp extends TensorOp {
  /** The elements. */
  @Operand
  @NumberTensor
  Value<TensorType> input1();
}
