package dev.opdef.standard.tensor;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.TypesMatchWith;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.StridedShape;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.rule.ElementTypeOf;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.shaped.Shapes;
import dev.opdef.standard.internal.shaped.Tensors.RankedTensor;
import java.util.Arrays;
import java.util.List;

/** Reads one element of a tensor. */
@Op(name = "extract")
@Pure
@TypesMatchWith(
    summary = "result type matches element type of tensor",
    from = "tensor",
    to = "result",
    by = ElementTypeOf.class)
@Format("$tensor `[` $indices `]` attr-dict `:` type($tensor)")
@Example(
    value = "%e = tensor.extract %x[%i, %j] : tensor<2x?xi32>",
    given = {"[[1, 2, 3], [4, 5, 6]]", "1", "0"},
    gives = "4")
public interface ExtractOp extends Operation {
  /** The tensor. */
  @Operand
  @RankedTensor
  Value<TensorType> tensor();

  /** The element's position. */
  @Operand
  List<Value<IndexType>> indices();

  /** The element. */
  @Result(hint = "extracted")
  Value<Type> result();

  /** There is an index for each dimension. */
  @Verify
  default void namesOneElement(Diagnostics out) {
    Shapes.requireIndices(indices(), tensor().type(), out);
  }

  @Evaluate
  static Tensor read(Tensor tensor, long[] index) {
    Tensor element = tensor.element((int) StridedShape.rowMajor(tensor.shape()).positionOf(index));
    if (!element.isDefined()) {
      throw Undefined.because("element %s was never written, or is poison", Arrays.toString(index));
    }
    return element;
  }
}
