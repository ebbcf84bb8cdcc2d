package dev.opdef.standard.memref;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.AffineMapAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.MemRef;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.shaped.Layouts;
import dev.opdef.standard.internal.shaped.MemRefs.StridedMemRef;
import dev.opdef.standard.internal.shaped.PermutationDirective;
import dev.opdef.standard.internal.shaped.Shapes;
import dev.opdef.standard.internal.shaped.Views;

/** Gives a view of a buffer with its dimensions in another order. No element moves. */
@Op(name = "transpose")
@Pure
@Format(
    value = "$in custom<Permutation>($permutation) attr-dict `:` type($in) `to` type($result)",
    custom = PermutationDirective.class)
@Example(
    value =
        "%y = memref.transpose %m (i, j) -> (j, i) : memref<2x3xf32> to memref<3x2xf32, strided<[1, 3]>>",
    given = "[[1, 2, 3], [4, 5, 6]]",
    gives = "[[1, 4], [2, 5], [3, 6]]")
public interface TransposeOp extends Operation {
  /** The buffer to look into. */
  @Operand
  @StridedMemRef
  Value<MemRefType> in();

  /** Names, for each dimension of the view, the one of the buffer that it shows. */
  @Attr
  AffineMapAttribute permutation();

  /** The same memory, with the dimensions reordered. */
  @Result(hint = "transpose")
  @StridedMemRef
  Value<MemRefType> result();

  /** {@code permutation} has no symbols, and names each dimension of {@code in} once. */
  @Infer(verified = false)
  default Type transposedType(Diagnostics out) {
    return Views.transposed(in().type(), permutation(), out);
  }

  /**
   * The result has the sizes and strides of {@code in} in that order, and its offset, element type
   * and memory space.
   */
  @Verify
  default void fitsPermutation(Diagnostics out) {
    MemRefType type = result().type();
    Shapes.requireResult(transposedType(out), type.withLayout(Layouts.strides(type, out)), out);
  }

  @Evaluate
  default MemRef view(MemRef source) {
    return source.view(source.layout().select(Views.orderOf(permutation())));
  }
}
