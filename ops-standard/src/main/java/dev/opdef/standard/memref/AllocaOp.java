package dev.opdef.standard.memref;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.AutomaticAllocationScope;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.MemRef;
import dev.opdef.ir.eval.Memory;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.standard.internal.shaped.Sizes;
import java.util.Optional;

/**
 * Allocates a buffer on the stack.
 *
 * <p>It lives until control leaves the nearest allocation scope, such as a function or a {@code
 * memref.alloca_scope}.
 */
@Op(name = "alloca")
@Example(
    value =
        """
    func.func @through_the_stack(%x: f32) -> f32 {
      %m = memref.alloca() : memref<f32>
      memref.store %x, %m[] : memref<f32>
      %y = memref.load %m[] : memref<f32>
      return %y : f32
    }""",
    given = "1.5",
    gives = "1.5")
public interface AllocaOp extends AllocLikeOp {
  @Override
  @Result(hint = "alloca")
  Value<MemRefType> memref();

  /**
   * It stands, at any depth, in an allocation scope such as a {@code func.func} or a {@code
   * memref.alloca_scope}, or in an unregistered op.
   */
  @Verify
  default void standsInScope(Diagnostics out) {
    Optional<Operation> around = parentOp();
    while (around.isPresent()
        && around.get().definition().isRegistered()
        && !around.get().has(AutomaticAllocationScope.class)) {
      around = around.get().parentOp();
    }
    out.require(
        around.isPresent(),
        "requires an ancestor op with AutomaticAllocationScope trait, such as a function");
  }

  @Evaluate
  default MemRef allocate(long[] sizes, long[] symbols, Evaluation run) {
    MemRefType type = memref().type();
    MemRef buffer = MemRef.allocate(type, Sizes.filled(type, sizes), symbols, Memory.Kind.STACK);
    run.atScopeEnd(buffer.memory()::release);
    return buffer;
  }
}
