package dev.opdef.standard.memref;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.MemRef;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.shaped.MemRefs.StridedMemRef;
import dev.opdef.standard.internal.shaped.Regrouping;
import dev.opdef.standard.internal.shaped.Shapes;
import dev.opdef.standard.internal.shaped.Sizes;
import dev.opdef.standard.internal.shaped.Views;
import dev.opdef.standard.shaped.ExpandingOp;
import dev.opdef.standard.shaped.IndexList;
import java.util.List;

/**
 * Gives a view in which each dimension is split into a group of neighbouring ones.
 *
 * <p>The sizes of a group multiply to the old size.
 */
@Op(name = "expand_shape")
@UndefinedIf("the sizes of a group do not multiply to the old size")
@Example(
    value =
        """
    %y = memref.expand_shape %m [[0, 1]] output_shape [%n, 3]
        : memref<?xf32, strided<[2]>> into memref<?x3xf32, strided<[6, 2]>>""",
    given = {"[1, 2, 3, 4, 5, 6]", "2"},
    gives = "[[1, 2, 3], [4, 5, 6]]")
public interface ExpandShapeOp extends ExpandingOp {
  @Override
  @Operand
  @StridedMemRef
  Value<MemRefType> src();

  @Override
  @Result(hint = "expand_shape")
  @StridedMemRef
  Value<MemRefType> result();

  /** Makes the op with a result of the given sizes. */
  static ExpandShapeOp create(
      Builder builder, Value<MemRefType> source, List<List<Long>> groups, IndexList sizes) {
    return new MemRefOps(builder).expandShape(source, groups, sizes.values(), sizes.integers());
  }

  @Infer(verified = false)
  default Type expandedType(Diagnostics out) {
    return Views.expanded(src().type(), reassociation(), Shapes.of(staticOutputShape(), out), out);
  }

  /**
   * Each size that the result's type states is that entry of {@code static_output_shape}.
   *
   * <p>If {@code src} has a layout, the result keeps the offset. The last dimension of each group
   * has the old stride, and each before it the next one's stride times its size.
   */
  @Verify
  default void keepsLayout(Diagnostics out) {
    MemRefType type = result().type();
    Shapes.requireStaticEntriesGiven("size", Shapes.sizes(type), staticOutputShape(), out);
    Shapes.requireResult(
        Views.expanded(src().type(), reassociation(), type.shape(), out), type, out);
  }

  @Evaluate
  default MemRef split(MemRef source, long[] sizes) {
    Shape shape = Sizes.expanded(source.shape(), this, sizes);
    return source.view(Regrouping.expanded(source.layout(), reassociation(), shape));
  }
}
