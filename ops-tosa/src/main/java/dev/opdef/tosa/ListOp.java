package dev.opdef.tosa;

import static dev.opdef.tosa.Limit.MAX_TENSOR_LIST_SIZE;

import dev.opdef.dsl.Group;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.LevelCheck;
import dev.opdef.tosa.dsl.NumberTensor;
import java.util.List;

/** An op that takes and gives any number of tensors. */
@Group("Custom operators")
@LevelCheck(
    of = {"input_list", "output_list"},
    max = MAX_TENSOR_LIST_SIZE)
public interface ListOp extends TosaOp {
  /** The tensors that go in. */
  @Operand
  @NumberTensor
  List<Value<TensorType>> inputList();

  /** The tensors that come out. */
  @Result
  @NumberTensor
  List<Value<TensorType>> outputList();
}
