package dev.opdef.standard.tensor;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.StridedShape;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.TensorBuffer;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.Extents;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.shaped.Shapes;
import dev.opdef.standard.internal.shaped.Tensors.RankedTensor;
import java.util.List;
import java.util.Optional;

/** Joins tensors end to end along one dimension. */
@Op(name = "concat")
@Pure
@Format("`dim` `(` $dim `)` $inputs attr-dict `:` functional-type(operands, results)")
@UndefinedIf("the inputs turn out to differ in another dimension than `dim`")
@Example(
    value =
        "%y = tensor.concat dim(1) %a, %b : (tensor<2x2xf32>, tensor<?x1xf32>) -> tensor<2x3xf32>",
    given = {"[[1, 2], [4, 5]]", "[[3], [6]]"},
    gives = "[[1, 2, 3], [4, 5, 6]]")
public interface ConcatOp extends Operation {
  /** The dimension along which they are joined. */
  @Attr
  long dim();

  /** The tensors, of which there is at least one. */
  @Operand
  @RankedTensor
  List<Value<TensorType>> inputs();

  /** The joined tensor. */
  @Result(hint = "concat")
  @RankedTensor
  Value<TensorType> result();

  /**
   * There is at least one input. All have one rank and one element type, and {@code dim} is one of
   * their dimensions. In each other dimension, the sizes that are known are equal.
   */
  @Infer(verified = false)
  default Type joinedType(Diagnostics out) {
    out.require(!inputs().isEmpty(), "needs at least one input");
    TensorType first = inputs().get(0).type();
    out.require(
        dim() >= 0 && dim() < first.rank(),
        "joins along dimension %s, which '%s' does not have",
        dim(),
        first);
    int axis = (int) dim();
    Shape others = Shape.dynamic(first.rank());
    long length = 0;
    for (Value<TensorType> input : inputs()) {
      TensorType type = input.type();
      Shapes.requireSameElementType(first, type, out);
      out.require(type.rank() == first.rank(), "needs the same rank in '%s' and '%s'", first, type);
      out.require(
          others.isCompatibleWith(type.shape()),
          "needs inputs that differ only in dimension %s, but '%s' follows the sizes [%s]",
          axis,
          type,
          others);
      others = others.refine(type.shape()).withDim(axis, Shape.DYNAMIC);
      length = Extents.add(length, type.dim(axis));
      Shapes.requireNonNegative("sizes", List.of(length), out);
    }
    return TensorType.of(others.withDim(axis, length), first.elementType());
  }

  /**
   * The result has the inputs' element type. Along {@code dim} its size is the sum of theirs, and
   * elsewhere it is theirs. Any size may be {@code ?}.
   */
  @Verify
  default void fitsInputs(Diagnostics out) {
    TensorType joined = (TensorType) joinedType(out);
    TensorType type = result().type();
    Shapes.requireSameElementType(joined, type, out);
    out.require(
        joined.shape().isCompatibleWith(type.shape()),
        "joins its inputs into '%s', which contradicts '%s'",
        joined,
        type);
  }

  @Evaluate
  static Tensor join(List<Tensor> inputs, @Of("dim") long axis) {
    Tensor first = inputs.get(0);
    Shape others = first.shape().withDim((int) axis, Shape.DYNAMIC);
    long length = 0;
    for (Tensor input : inputs) {
      if (!others.isCompatibleWith(input.shape())) {
        throw Undefined.because(
            "the shapes %s and %s differ outside dimension %s", first.shape(), input.shape(), axis);
      }
      length += input.dim((int) axis);
    }
    StridedShape whole = StridedShape.rowMajor(others.withDim((int) axis, length));
    TensorBuffer joined = TensorBuffer.zeros(first.elementType(), whole.shape());
    long[] corner = new long[first.rank()];
    for (Tensor input : inputs) {
      StridedShape part = whole.slice(corner, input.shape());
      for (int i = 0; i < input.size(); i++) {
        joined.copy((int) part.positionAt(i), input, i, 1);
      }
      corner[(int) axis] += input.dim((int) axis);
    }
    return joined.finish();
  }

  /** One input is joined to nothing. */
  @Rewrite
  @Example(
      value = "%y = tensor.concat dim(0) %x : (tensor<2xf32>) -> tensor<2xf32>",
      becomes = "%x")
  default Optional<Value<?>> ofOneInput() {
    return operandCount() == 1 ? Optional.of(operand(0)) : Optional.empty();
  }
}
