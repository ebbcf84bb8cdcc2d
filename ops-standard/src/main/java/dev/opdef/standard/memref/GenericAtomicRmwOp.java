package dev.opdef.standard.memref;

import dev.opdef.dsl.Body;
import dev.opdef.dsl.EntryArguments;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.ImplicitTerminator;
import dev.opdef.dsl.trait.Reads;
import dev.opdef.dsl.trait.TypesMatchWith;
import dev.opdef.dsl.trait.Writes;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.MemRef;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.rule.Effects;
import dev.opdef.ir.rule.ElementTypeOf;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.shaped.MemRefs.AtomicElement;
import dev.opdef.standard.internal.shaped.MemRefs.AtomicMemRef;
import java.util.List;

/**
 * Replaces an element of a buffer by what a region makes of it, in one step that no other thread
 * can interrupt.
 *
 * <p>The region may run more than once, so its ops must not touch memory.
 */
@Op(name = "generic_atomic_rmw")
@Reads("memref")
@Writes("memref")
@ImplicitTerminator(AtomicYieldOp.class)
@TypesMatchWith(
    summary = "result type matches element type of memref",
    from = "memref",
    to = "result",
    by = ElementTypeOf.class)
@Format("$memref `[` $indices `]` `:` type($memref) $atomic_body attr-dict")
@UndefinedIf("an index is out of bounds")
@Example(
    value =
        """
    %seen = memref.generic_atomic_rmw %m[%i] : memref<2xf32> {
    ^bb0(%old: f32):
      %square = arith.mulf %old, %old : f32
      memref.atomic_yield %square : f32
    }""",
    given = {"[2, 3]", "1"},
    gives = "3")
public interface GenericAtomicRmwOp extends Operation {
  /** The buffer that holds the element. */
  @Operand
  @AtomicMemRef
  Value<MemRefType> memref();

  /** The element's position. */
  @Operand
  List<Value<IndexType>> indices();

  /** The element that the update has seen. */
  @Result
  @AtomicElement
  Value<Type> result();

  /** Takes the old element, and yields the new one. */
  @Body
  Region atomicBody();

  /** The region takes the element. */
  @EntryArguments("atomic_body")
  default List<Type> elementTypes() {
    return List.of(result().type());
  }

  /** The region takes one argument, of the element type. No op in it touches memory. */
  @Verify
  default void onlyComputes(Diagnostics out) {
    out.require(
        !atomicBody().isEmpty() && atomicBody().entry().argumentTypes().equals(elementTypes()),
        "needs a region with one argument of type '%s'",
        result().type());
    for (Operation op : atomicBody().entry()) {
      out.require(
          Effects.isMemoryEffectFree(op),
          "must not hold '%s', which may touch memory",
          op.operationName());
    }
  }

  @Evaluate
  default Tensor update(MemRef buffer, long[] index, Evaluation run) {
    Tensor old = buffer.load(index);
    buffer.store((Tensor) run.run(atomicBody(), List.of(old)).get(0), index);
    return old;
  }
}
