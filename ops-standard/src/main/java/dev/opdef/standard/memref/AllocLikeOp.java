package dev.opdef.standard.memref;

import dev.opdef.dsl.Format;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.Allocates;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.standard.internal.shaped.Layouts;
import dev.opdef.standard.internal.shaped.MemRefs.RankedMemRef;
import dev.opdef.standard.internal.shaped.Shapes;
import java.util.List;

/** An op that makes a new buffer, whose elements are unspecified. */
@Allocates("memref")
@Format("`(` $dynamic_sizes `)` (`` `[` $symbol_operands^ `]`)? attr-dict `:` type($memref)")
public interface AllocLikeOp extends AlignedOp {
  /** The size of each {@code ?} in the result's shape, in order. */
  @Operand
  List<Value<IndexType>> dynamicSizes();

  /** The value of each {@code ?} or symbol in the result's layout. */
  @Operand
  List<Value<IndexType>> symbolOperands();

  /** The new buffer, whose elements are unspecified. */
  @Result
  @RankedMemRef
  Value<MemRefType> memref();

  /**
   * {@code dynamic_sizes} has one value for each {@code ?} in the result's shape, and {@code
   * symbol_operands} one for each {@code ?} or symbol in its layout.
   */
  @Verify
  default void completesType(Diagnostics out) {
    MemRefType type = memref().type();
    Shapes.requireDynamicSizes(dynamicSizes(), type, out);
    int symbols = Layouts.symbolCount(type);
    out.require(
        symbolOperands().size() == symbols,
        "needs one operand for each symbol in the layout of '%s': expected %s, but found %s",
        type,
        symbols,
        symbolOperands().size());
  }
}
