package dev.opdef.standard.tensor;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.rewrite.KeepsSplat;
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
import java.util.Optional;

/** Reads one element of a tensor. */
@Op(name = "extract")
@Pure
@TypesMatchWith(
    summary = "result type matches element type of tensor",
    from = "tensor",
    to = "result",
    by = ElementTypeOf.class)
@Format("$tensor `[` $indices `]` attr-dict `:` type($tensor)")
@KeepsSplat
@UndefinedIf("an index is out of bounds")
@Example(
    value = "%e = tensor.extract %x[%i, %j] : tensor<2x?xi32>",
    given = {"[[1, 2, 3], [4, 5, 6]]", "1", "0"},
    gives = "4")
@Example("%e = tensor.extract %x[] : tensor<f32>")
public interface ExtractOp extends Operation {
  /** The tensor to read from. */
  @Operand
  @RankedTensor
  Value<TensorType> tensor();

  /** The element's position. */
  @Operand
  List<Value<IndexType>> indices();

  /** The element at that position. */
  @Result(hint = "extracted")
  Value<Type> result();

  /** {@code indices} has one value for each dimension of {@code tensor}. */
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

  /** Each element of a splat is its operand. */
  @Rewrite
  @Example(
      value =
          """
            %t = tensor.splat %e : tensor<4xf32>
            %r = tensor.extract %t[%i] : tensor<4xf32>""",
      becomes = "%e")
  default Value<?> ofSplat(@From("tensor") SplatOp splat) {
    return splat.input();
  }

  /** An element at a known position is the operand that went there. */
  @Rewrite
  @Example(
      value =
          """
            %i = arith.constant 1 : index
            %t = tensor.from_elements %a, %b : tensor<2xf32>
            %r = tensor.extract %t[%i] : tensor<2xf32>""",
      becomes = "%b")
  default Optional<Value<?>> ofElements(
      @From("tensor") FromElementsOp made, @From("indices") List<Long> indices) {
    StridedShape layout = StridedShape.rowMajor(tensor().type().shape());
    long[] index = indices.stream().mapToLong(Long::longValue).toArray();
    return layout.contains(index)
        ? Optional.of(made.operand((int) layout.positionOf(index)))
        : Optional.empty();
  }

  /** An element that was just inserted is read back. */
  @Rewrite
  @Example(
      value =
          """
            %t = tensor.insert %e into %x[%i] : tensor<4xf32>
            %r = tensor.extract %t[%i] : tensor<4xf32>""",
      becomes = "%e")
  default Optional<Value<?>> ofInsert(@From("tensor") InsertOp insert) {
    return insert.indices().equals(indices()) ? Optional.of(insert.scalar()) : Optional.empty();
  }

  /** A cast changes no element. */
  @Rewrite
  @Example(
      value =
          """
            %t = tensor.cast %x : tensor<4xf32> to tensor<?xf32>
            %r = tensor.extract %t[%i] : tensor<?xf32>""",
      becomes = "%r = tensor.extract %x[%i] : tensor<4xf32>")
  default void ofCast(@From("tensor") ShapeCastOp cast) {
    if (cast.source().type().hasRank()) {
      TensorSetters.setExtractTensor(this, cast.source());
    }
  }
}
