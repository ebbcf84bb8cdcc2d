package dev.opdef.standard.memref;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.MemRef;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.shaped.MemRefs.StridedMemRef;
import dev.opdef.standard.internal.shaped.Regrouping;
import dev.opdef.standard.internal.shaped.Views;
import dev.opdef.standard.shaped.ReassociatingOp;

/** Gives a view in which each group of neighbouring dimensions is merged into one. */
@Op(name = "collapse_shape")
@UndefinedIf("the dimensions of a group turn out not to be contiguous in memory")
@Example(
    value = "%y = memref.collapse_shape %m [[0, 1]] : memref<2x?xf32> into memref<?xf32>",
    given = "[[1, 2, 3], [4, 5, 6]]",
    gives = "[1, 2, 3, 4, 5, 6]")
public interface CollapseShapeOp extends ReassociatingOp {
  @Override
  @Operand
  @StridedMemRef
  Value<MemRefType> src();

  @Override
  @Result(hint = "collapse_shape")
  @StridedMemRef
  Value<MemRefType> result();

  /**
   * {@code reassociation} has one group for each dimension of the result. The groups are not empty,
   * and name each dimension of {@code src} once, in order. With no groups, all sizes of {@code src}
   * are 1.
   *
   * <p>The dimensions of a group are contiguous, as far as the strides tell.
   *
   * <p>Each size of the result is the product of its group's sizes. If {@code src} has a layout,
   * the result keeps the offset, and each group has the stride of its last dimension whose size is
   * not 1.
   */
  @Infer
  default Type collapsedType(Diagnostics out) {
    return Views.collapsed(src().type(), reassociation(), out);
  }

  @Evaluate
  default MemRef merge(MemRef source) {
    return source.view(Regrouping.collapsed(source.layout(), reassociation()));
  }
}
