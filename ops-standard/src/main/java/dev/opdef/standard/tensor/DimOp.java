package dev.opdef.standard.tensor;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.TensorType;
import dev.opdef.standard.internal.shaped.Sizes;
import dev.opdef.standard.internal.shaped.Tensors.NonScalarTensor;
import dev.opdef.standard.shaped.DimLikeOp;

/** Gives the size of one dimension of a tensor. */
@Op(name = "dim")
@Example(
    value = "%n = tensor.dim %x, %i : tensor<2x?xf32>",
    given = {"[[1, 2, 3], [4, 5, 6]]", "1"},
    gives = "3")
public interface DimOp extends DimLikeOp {
  @Override
  @Operand
  @NonScalarTensor
  Value<TensorType> source();

  @Evaluate
  static long measure(Tensor source, long dimension) {
    return Sizes.dim(source.shape(), dimension);
  }
}
