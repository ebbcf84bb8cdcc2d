package dev.opdef.core.pass;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.PassDef;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.pass.Transform;
import java.util.function.Consumer;

/**
 * Replaces an op by an equal one that has certainly run before it. That holds for ops without
 * effects, and for those that only read, if nothing between the two may write. Dead ops that it
 * meets are erased.
 */
@PassDef(name = "cse", standard = true)
@Example(
    value =
        """
    func.func @f(%x: i32) -> (f32, f32) {
      %a = builtin.unrealized_conversion_cast %x : i32 to f32
      %b = builtin.unrealized_conversion_cast %x : i32 to f32
      return %a, %b : f32, f32
    }""",
    becomes =
        """
    func.func @f(%x: i32) -> (f32, f32) {
      %a = builtin.unrealized_conversion_cast %x : i32 to f32
      return %a, %a : f32, f32
    }""")
public record Cse() implements Transform {
  @Override
  public void run(Operation root, Consumer<Diagnostic> report) {
    new CommonOps().merge(root);
  }
}
