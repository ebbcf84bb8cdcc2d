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

  /** All offsets, with a dynamic entry for each operand. */
  @Attr
  List<Long> staticOffsets();

  /** All sizes, with a dynamic entry for each operand. */
  @Attr
  List<Long> staticSizes();

  /** All strides, with a dynamic entry for each operand. */
  @Attr
  List<Long> staticStrides();

  /** Returns the numbers and the operands together. */
  default Slice slice() {
    return new Slice(
        new IndexList(staticOffsets(), offsets()),
        new IndexList(staticSizes(), sizes()),
        new IndexList(staticStrides(), strides()));
  }

  /** Each dynamic entry has its operand. */
  @Verify
  default void hasOperandForEachDynamicEntry(Diagnostics out) {
    DynamicIndexList.verify("offsets", offsets(), staticOffsets(), out);
    DynamicIndexList.verify("sizes", sizes(), staticSizes(), out);
    DynamicIndexList.verify("strides", strides(), staticStrides(), out);
  }
}
