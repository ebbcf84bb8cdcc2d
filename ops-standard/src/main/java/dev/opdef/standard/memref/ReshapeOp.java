package dev.opdef.standard.memref;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.Index;
import dev.opdef.dsl.constraint.MemRefOf;
import dev.opdef.dsl.constraint.SignlessInteger;
import dev.opdef.dsl.trait.AlwaysSpeculatable;
import dev.opdef.dsl.trait.Reads;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.MemRef;
import dev.opdef.ir.eval.StridedShape;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.Shape;
import dev.opdef.standard.internal.shaped.Layouts;
import dev.opdef.standard.internal.shaped.MemRefs.AnyMemRef;
import dev.opdef.standard.internal.shaped.Shapes;
import dev.opdef.standard.internal.shaped.Sizes;

/**
 * Gives a view of a contiguous buffer in a shape that another buffer holds.
 *
 * <p>The elements keep their order and their number. The result is unranked if the length of the
 * shape is dynamic.
 */
@Op(name = "reshape")
@Reads("shape")
@AlwaysSpeculatable
@Format("$source `(` $shape `)` attr-dict `:` functional-type(operands, results)")
@UndefinedIf("the new sizes do not multiply to the number of elements in `source`")
@Example(
    value = "%y = memref.reshape %m(%sizes) : (memref<6xf32>, memref<2xindex>) -> memref<?x?xf32>",
    given = {"[1, 2, 3, 4, 5, 6]", "[2, 3]"},
    gives = "[[1, 2, 3], [4, 5, 6]]")
public interface ReshapeOp extends Operation {
  /** The buffer whose elements are arranged anew. */
  @Operand
  @AnyMemRef
  Value<MemRefType> source();

  /** The new sizes. */
  @Operand
  @MemRefOf(
      value = {SignlessInteger.class, Index.class},
      ranks = 1)
  Value<MemRefType> shape();

  /** The same memory, in the new shape. */
  @Result(hint = "reshape")
  @AnyMemRef
  Value<MemRefType> result();

  /**
   * Neither {@code source} nor the result has a layout, and both have one element type.
   *
   * <p>A result with a rank has one dimension for each element of {@code shape}, whose length is
   * then static.
   */
  @Verify
  default void keepsElements(Diagnostics out) {
    Shapes.requireSameElementType(source().type(), result().type(), out);
    Layouts.requireIdentity(source().type(), out);
    Layouts.requireIdentity(result().type(), out);
    Shapes.requireShapeOperand(shape().type(), result().type(), out);
  }

  @Evaluate
  static MemRef view(MemRef source, MemRef sizes) {
    Shape shape = Sizes.shapeOf(sizes.contents().toLongArray());
    if (shape.elementCount() != source.shape().elementCount()) {
      throw Undefined.because(
          "the elements of the shape %s do not fill the shape %s", source.shape(), shape);
    }
    return source.view(StridedShape.rowMajor(shape));
  }
}
