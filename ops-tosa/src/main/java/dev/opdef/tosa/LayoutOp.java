package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.BOOL;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I8;
import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Group;
import dev.opdef.dsl.Operand;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.NumberTensor;
import dev.opdef.tosa.dsl.SameStorageType;
import dev.opdef.tosa.dsl.Supports;

/** An op that moves the elements of one tensor without changing them. */
@Group("Data layout")
@SameStorageType({"input1", "output"})
@Column(
    role = TYPE,
    of = {"input1", "output"})
@Supports(
    type = BOOL,
    profiles = {PRO_INT, PRO_FP})
@Supports(
    type = {I8, I16, I32},
    profiles = PRO_INT)
public interface LayoutOp extends TensorOp {
  /** The tensor whose elements are moved. */
  @Operand
  @NumberTensor
  Value<TensorType> input1();
}
