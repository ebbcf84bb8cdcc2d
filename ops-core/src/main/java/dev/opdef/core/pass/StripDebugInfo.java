package dev.opdef.core.pass;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.PassDef;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.pass.Transform;
import java.util.function.Consumer;

/** Makes the location of each op and block argument unknown. */
@PassDef(name = "strip-debuginfo", standard = true)
@Example(
    """
    func.func @f(%x: i32 loc("x")) -> i32 {
      return %x : i32 loc("model.py":3:1)
    }""")
public record StripDebugInfo() implements Transform {
  @Override
  public void run(Operation root, Consumer<Diagnostic> report) {
    Locations.change(root, location -> Location.UNKNOWN);
  }
}
