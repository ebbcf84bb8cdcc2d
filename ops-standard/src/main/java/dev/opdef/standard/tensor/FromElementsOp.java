package dev.opdef.standard.tensor;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.RangedTypesMatchWith;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.TensorBuffer;
import dev.opdef.ir.rule.EachElementOf;
import dev.opdef.ir.type.TensorType;
import dev.opdef.standard.internal.shaped.Tensors.StaticTensor;
import java.util.List;

/** Makes a tensor of its operands, which fill it with the last dimension changing fastest. */
@Op(name = "from_elements")
@Pure
@RangedTypesMatchWith(
    summary = "operand types match result element type",
    from = "result",
    to = "elements",
    by = EachElementOf.class)
@Format("$elements attr-dict `:` type($result)")
@Example(
    value = "%t = tensor.from_elements %a, %b, %c, %d : tensor<2x2xf32>",
    given = {"1", "2", "3", "4"},
    gives = "[[1, 2], [3, 4]]")
public interface FromElementsOp extends Operation {
  /** One value for each element, in row-major order. */
  @Operand
  List<Value<?>> elements();

  /** The tensor that holds them. */
  @Result(hint = "from_elements")
  @StaticTensor
  Value<TensorType> result();

  @Evaluate
  default Tensor collect(List<Tensor> elements) {
    TensorBuffer all = TensorBuffer.zeros(result().type(), result().type().shape());
    for (int i = 0; i < elements.size(); i++) {
      all.copy(i, elements.get(i), 0, 1);
    }
    return all.finish();
  }
}
