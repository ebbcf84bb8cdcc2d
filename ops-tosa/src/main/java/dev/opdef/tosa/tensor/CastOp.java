package dev.opdef.tosa.tensor;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.TensorType;

/**
 * Gives a tensor a type that knows more or less of its shape.
 *
 * <p>Where this module is installed, each {@code tensor.cast} has both this interface and the
 * standard one, whichever parser or builder made it.
 */
@Op(name = "cast")
@Example(
    value = "%y = tensor.cast %x : tensor<1x2xf32> to tensor<?x2xf32>",
    given = "[[1, 2]]",
    gives = "[[1, 2]]")
public interface CastOp extends dev.opdef.standard.tensor.CastOp {
  /** The tensor. */
  @Override
  @Operand
  Value<TensorType> source();

  /** The same tensor, under the other type. */
  @Override
  @Result(hint = "cast")
  Value<TensorType> dest();
}
