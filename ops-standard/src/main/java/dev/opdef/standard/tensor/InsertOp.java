package dev.opdef.standard.tensor;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.TypesMatchWith;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.StridedShape;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.rule.ElementTypeOf;
import dev.opdef.ir.rule.SameType;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.standard.internal.shaped.Shapes;
import dev.opdef.standard.internal.shaped.Tensors.RankedTensor;
import java.util.List;

/** Gives a copy of a tensor in which one element is replaced. */
@Op(name = "insert")
@Pure
@TypesMatchWith(
    summary = "result type matches type of dest",
    from = "dest",
    to = "result",
    by = SameType.class)
@TypesMatchWith(
    summary = "scalar type matches element type of dest",
    from = "dest",
    to = "scalar",
    by = ElementTypeOf.class)
@Format("$scalar `into` $dest `[` $indices `]` attr-dict `:` type($dest)")
@UndefinedIf("an index is out of bounds")
@Example(
    value = "%y = tensor.insert %e into %x[%i, %j] : tensor<2x?xi32>",
    given = {"9", "[[1, 2, 3], [4, 5, 6]]", "1", "0"},
    gives = "[[1, 2, 3], [9, 5, 6]]")
public interface InsertOp extends Operation {
  /** The new element. */
  @Operand
  Value<?> scalar();

  /** The tensor to copy. */
  @Operand
  @RankedTensor
  Value<TensorType> dest();

  /** The element's position. */
  @Operand
  List<Value<IndexType>> indices();

  /** {@code dest} with that element replaced. */
  @Result(hint = "inserted")
  @RankedTensor
  Value<TensorType> result();

  /** {@code indices} has one value for each dimension of {@code dest}. */
  @Verify
  default void namesOneElement(Diagnostics out) {
    Shapes.requireIndices(indices(), dest().type(), out);
  }

  @Evaluate
  static Tensor write(Tensor element, Tensor tensor, long[] index, Evaluation run) {
    int position = (int) StridedShape.rowMajor(tensor.shape()).positionOf(index);
    return run.insert(tensor, element, i -> position);
  }
}
