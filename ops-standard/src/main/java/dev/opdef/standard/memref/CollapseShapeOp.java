package dev.opdef.standard.memref;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.MemRef;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.shaped.MemRefs.StridedMemRef;
import dev.opdef.standard.internal.shaped.Regrouping;
import dev.opdef.standard.internal.shaped.Views;
import dev.opdef.standard.shaped.ReassociatingOp;

/**
 * Gives a view in which each group of neighbouring dimensions is merged into one.
 *
 * <p>The dimensions of a group must be contiguous in memory. Where the type cannot tell, the
 * behavior is undefined if they are not.
 */
@Op(name = "collapse_shape")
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

  /** The result has one size and one stride for each group. */
  @Infer
  default Type collapsedType(Diagnostics out) {
    return Views.collapsed(src().type(), reassociation(), out);
  }

  @Evaluate
  default MemRef merge(MemRef source) {
    return source.view(Regrouping.collapsed(source.layout(), reassociation()));
  }
}
