package dev.opdef.core.pass;

import dev.opdef.core.builtin.UnrealizedConversionCastOp;
import dev.opdef.core.internal.CastChains;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.PassDef;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.pass.Transform;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Removes each chain of {@code builtin.unrealized_conversion_cast} that leads back to the types it
 * started from, and the casts that nothing uses.
 */
@PassDef(name = "reconcile-unrealized-casts", standard = true)
@Example(
    value =
        """
    func.func @f(%x: i32) -> i32 {
      %there = builtin.unrealized_conversion_cast %x : i32 to f32
      %back = builtin.unrealized_conversion_cast %there : f32 to i32
      return %back : i32
    }""",
    becomes =
        """
    func.func @f(%x: i32) -> i32 {
      return %x : i32
    }""")
public record ReconcileUnrealizedCasts() implements Transform {
  @Override
  public void run(Operation root, Consumer<Diagnostic> report) {
    Set<Operation> casts = new LinkedHashSet<>();
    root.walk(UnrealizedConversionCastOp.class, casts::add);
    CastChains.reconcile(casts);
  }
}
