package dev.opdef.spirv.internal.pass;

import dev.opdef.dsl.PassDef;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.pass.Transform;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.SpirvModules;
import java.util.function.Consumer;

/**
 * Gives each spirv.module the least version, capabilities and extensions that it needs, and
 * completes the interface lists of its entry points.
 */
@PassDef(name = "spirv-update-vce", on = SpirvModuleOp.class)
public record UpdateVcePass() implements Transform {
  @Override
  public void run(Operation root, Consumer<Diagnostic> report) {
    SpirvModules.updateVce((SpirvModuleOp) root, report);
  }
}
