package dev.opdef.standard.shaped;

import dev.opdef.core.directive.DynamicIndexList;
import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IndexType;
import java.util.List;

/** An op with offsets, sizes and strides, each of which is a number or an operand. */
public interface SlicingOp extends Operation {
  /** The offsets that are known only at run time. */
  @Operand
  List<Value<IndexType>> offsets();

  /** The sizes that are known only at run time. */
  @Operand
  List<Value<IndexType>> sizes();

  /** The strides that are known only at run time. */
  @Operand
  List<Value<IndexType>> strides();

  /** All offsets, with {@code Shape.DYNAMIC} in the place of each operand. */
  @Attr
  List<Long> staticOffsets();

  /** All sizes, with {@code Shape.DYNAMIC} in the place of each operand. */
  @Attr
  List<Long> staticSizes();

  /** All strides, with {@code Shape.DYNAMIC} in the place of each operand. */
  @Attr
  List<Long> staticStrides();

  /** Returns the numbers and the operands together. */
  default Slice slice() {
    return new Slice(
        new IndexList(staticOffsets(), offsets()),
        new IndexList(staticSizes(), sizes()),
        new IndexList(staticStrides(), strides()));
  }

  /**
   * {@code offsets}, {@code sizes} and {@code strides} have one value for each dynamic entry of
   * their static lists. The custom form sees to that, as it mixes the two.
   */
  @Verify
  default void hasOperandForEachDynamicEntry(Diagnostics out) {
    DynamicIndexList.verify("offsets", offsets(), staticOffsets(), out);
    DynamicIndexList.verify("sizes", sizes(), staticSizes(), out);
    DynamicIndexList.verify("strides", strides(), staticStrides(), out);
  }
}
