package dev.opdef.spirv.internal.pass;

import dev.opdef.dsl.PassDef;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.pass.Transform;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.SpirvModules;
import java.util.function.Consumer;

/**
 * Turns the ABI attributes of functions and graphs into global variables, entry points and
 * execution modes.
 */
@PassDef(name = "spirv-lower-abi-attrs", on = SpirvModuleOp.class)
public record LowerAbiAttributesPass() implements Transform {
  @Override
  public void run(Operation root, Consumer<Diagnostic> report) {
    SpirvModules.lowerAbiAttributes((SpirvModuleOp) root);
  }
}
