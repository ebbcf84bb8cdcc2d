package dev.opdef.standard.memref;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.MemRef;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.standard.internal.shaped.Addresses;
import dev.opdef.standard.internal.shaped.MemRefs.AnyMemRef;

/** Gives the address of a buffer as a number, before the offset of its layout is added. */
@Op(name = "extract_aligned_pointer_as_index")
@Pure
@Format("$source `:` type($source) `->` type(results) attr-dict")
@Example(
    value =
        """
    %rest = memref.view %m[%shift][] : memref<4xi8> to memref<1xi8>
    %first = memref.extract_aligned_pointer_as_index %m : memref<4xi8> -> index
    %later = memref.extract_aligned_pointer_as_index %rest : memref<1xi8> -> index
    %distance = arith.subi %later, %first : index""",
    given = {"0", "3"},
    gives = "3")
public interface ExtractAlignedPointerAsIndexOp extends Operation {
  /** The buffer whose address is wanted. */
  @Operand
  @AnyMemRef
  Value<MemRefType> source();

  /** The address, in bytes. */
  @Result(hint = "intptr")
  Value<IndexType> alignedPointer();

  @Evaluate
  static long address(MemRef source, Evaluation run) {
    return Addresses.of(source.memory(), run) + source.byteShift();
  }
}
