package dev.opdef.standard.memref;

import dev.opdef.dsl.Format;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.SameOperandsAndResultElementType;
import dev.opdef.dsl.trait.SameOperandsAndResultShape;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.standard.internal.shaped.MemRefs.AnyMemRef;

/** An op that gives a buffer another type of a compatible shape. */
@Pure
@SameOperandsAndResultShape
@SameOperandsAndResultElementType
@Format("$source attr-dict `:` type($source) `to` type($dest)")
public interface CastLikeOp extends Operation {
  /** The buffer to cast. */
  @Operand
  @AnyMemRef
  Value<MemRefType> source();

  /** The same buffer, under the other type. */
  @Result
  @AnyMemRef
  Value<MemRefType> dest();
}
