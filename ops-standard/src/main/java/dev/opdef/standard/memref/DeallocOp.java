package dev.opdef.standard.memref;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.trait.Frees;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.MemRef;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.standard.internal.shaped.MemRefs.AnyMemRef;

/** Frees a buffer that {@code memref.alloc} has made. */
@Op(name = "dealloc")
@Frees("memref")
@Format("$memref attr-dict `:` type($memref)")
@UndefinedIf("`memref` is not on the heap, was freed before, or is used afterwards")
@Example("memref.dealloc %m : memref<?x8xf32>")
@Example(
    value =
        """
    memref.dealloc %m : memref<f32>
    %too_late = memref.load %m[] : memref<f32>""",
    given = "1.5",
    gives = "undefined")
public interface DeallocOp extends Operation {
  /** The buffer itself, and not a view of it. */
  @Operand
  @AnyMemRef
  Value<MemRefType> memref();

  @Evaluate
  static void free(MemRef buffer) {
    buffer.memory().free();
  }
}
