package dev.opdef.standard.tensor;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.SameOperandsAndResultElementType;
import dev.opdef.dsl.trait.SameOperandsAndResultShape;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.TensorType;

/**
 * Gives a tensor a type that knows more or less of its shape.
 *
 * <p>The elements stay as they are. The behavior is undefined if the tensor does not have the shape
 * that the new type claims.
 */
@Op(name = "cast")
@Pure
@SameOperandsAndResultElementType
@SameOperandsAndResultShape
@Format("$source attr-dict `:` type($source) `to` type($dest)")
@Example(
    value = "%y = tensor.cast %x : tensor<2x3xf32> to tensor<?x3xf32>",
    given = "[[1, 2, 3], [4, 5, 6]]",
    gives = "[[1, 2, 3], [4, 5, 6]]")
@Example(
    value = "%y = tensor.cast %x : tensor<?xf32> to tensor<3xf32>",
    given = "[1, 2]",
    gives = "undefined")
public interface CastOp extends Operation {
  /** The tensor. */
  @Operand
  Value<TensorType> source();

  /** The same tensor, under the other type. */
  @Result(hint = "cast")
  Value<TensorType> dest();

  @Evaluate
  static Tensor keep(Tensor source) {
    return source;
  }
}
