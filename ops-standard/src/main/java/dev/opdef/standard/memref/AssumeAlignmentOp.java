package dev.opdef.standard.memref;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.MemRef;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.standard.internal.shaped.MemRefs.Alignment;
import dev.opdef.standard.internal.shaped.MemRefs.RankedMemRef;

/**
 * Promises that the address of a buffer is a multiple of some number of bytes. The promise holds
 * for the users of the result.
 */
@Op(name = "assume_alignment")
@Pure
@AllTypesMatch({"memref", "result"})
@Format("$memref `,` $alignment attr-dict `:` type($memref)")
@UndefinedIf("the address is no multiple of `alignment`, which gives poison")
@Example(
    value = "%aligned = memref.assume_alignment %m, 16 : memref<?xf32>",
    given = "[1, 2]",
    gives = "[1, 2]")
public interface AssumeAlignmentOp extends Operation {
  /** The buffer that the promise is about. */
  @Operand
  @RankedMemRef
  Value<MemRefType> memref();

  /** The number of bytes. */
  @Attr
  @Alignment
  int alignment();

  /** The same buffer. */
  @Result(hint = "assume_align")
  @RankedMemRef
  Value<MemRefType> result();

  @Evaluate
  static MemRef check(MemRef buffer, @Of("alignment") int alignment) {
    if (buffer.byteShift() % alignment != 0) {
      throw Undefined.because("the buffer starts at byte %s of its memory", buffer.byteShift());
    }
    return buffer;
  }
}
