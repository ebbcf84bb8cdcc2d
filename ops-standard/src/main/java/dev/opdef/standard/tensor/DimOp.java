package dev.opdef.standard.tensor;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.TensorType;
import dev.opdef.standard.internal.shaped.Tensors.NonScalarTensor;
import dev.opdef.standard.shaped.DimLikeOp;

/** Gives the size of one dimension of a tensor. */
@Op(name = "dim")
@Example("%n = tensor.dim %x, %i : tensor<4x?xf32>")
public interface DimOp extends DimLikeOp {
  @Override
  @Operand
  @NonScalarTensor
  Value<TensorType> source();
}
