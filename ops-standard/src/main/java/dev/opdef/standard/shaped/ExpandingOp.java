package dev.opdef.standard.shaped;

import dev.opdef.core.directive.DynamicIndexList;
import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.standard.internal.shaped.Reassociations;
import dev.opdef.standard.internal.shaped.Shapes;
import dev.opdef.standard.internal.shaped.VerifiedIndexList;
import java.util.List;

/** An op that splits dimensions, and so must be told the new sizes. */
@Format(
    value =
        """
        $src $reassociation `output_shape`
        custom<DynamicIndexList>($output_shape, $static_output_shape)
        attr-dict `:` type($src) `into` type($result)""",
    custom = VerifiedIndexList.class)
public interface ExpandingOp extends ReassociatingOp {
  /** The new sizes that are known only at run time. */
  @Operand
  List<Value<IndexType>> outputShape();

  /** All new sizes, with {@code Shape.DYNAMIC} in the place of each operand. */
  @Attr
  List<Long> staticOutputShape();

  /**
   * {@code reassociation} has one group for each dimension of {@code src}. The groups are not
   * empty, and name each dimension of the result once, in order.
   *
   * <p>Each size of {@code src} is the product of its group's sizes, and is {@code ?} just if one
   * of those is. The element type stays.
   *
   * <p>{@code static_output_shape} has an entry for each dimension of the result, and {@code
   * output_shape} a value for each entry that is dynamic.
   */
  @Verify
  default void splitsDimensions(Diagnostics out) {
    ShapedType type = result().type();
    Reassociations.verify(src().type(), type, reassociation(), out);
    Shapes.requireOneForEachDimension("output sizes", staticOutputShape(), type, out);
    DynamicIndexList.verify("output sizes", outputShape(), staticOutputShape(), out);
  }
}
