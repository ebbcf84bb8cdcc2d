package dev.opdef.spirv;

import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.spirv.availability.Availability;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.internal.Stages;
import dev.opdef.spirv.internal.binary.write.ModuleWriter;
import dev.opdef.spirv.internal.pass.AbiLowering;
import dev.opdef.spirv.internal.requirement.Findings;
import dev.opdef.spirv.internal.requirement.MemoryModelCheck;
import dev.opdef.spirv.internal.requirement.Needs;
import dev.opdef.spirv.internal.requirement.TripleCheck;
import dev.opdef.spirv.internal.requirement.TripleChoice;
import java.util.Optional;
import java.util.function.Consumer;

/** Makes a module ready to be written, as the passes of the same names do. */
public final class SpirvModules {
  private SpirvModules() {}

  /**
   * Returns the least version, capabilities and extensions with which a module is valid, within the
   * {@code spirv.target_env} on or around it if there is one.
   *
   * <p>A declared version is kept unless an op needs another. Among alternatives it takes what the
   * module declares, then what suits its execution models, then KHR or EXT before a vendor.
   * Capabilities that others imply are left out.
   *
   * @throws DiagnosticException if the module is not valid, holds what a binary cannot, or needs
   *     what its target or its memory model does not allow
   */
  public static VceAttribute leastVce(SpirvModuleOp module) {
    return choose(ModuleWriter.needsOf(Stages.verified(module)), module, warning -> {});
  }

  /**
   * Gives a module its {@link #leastVce}, and each entry point the variables that this version
   * wants listed.
   */
  public static void updateVce(SpirvModuleOp module) {
    updateVce(module, warning -> {});
  }

  /**
   * As {@link #updateVce(SpirvModuleOp)}, and warns if the module should have another memory model.
   */
  public static void updateVce(SpirvModuleOp module, Consumer<Diagnostic> warnings) {
    Needs needs = ModuleWriter.needsOf(Stages.verified(module));
    VceAttribute triple = choose(needs, module, warnings);
    SpirvMembers.moduleVceTriple().set(module, triple);
    module.walk(EntryPointOp.class, entry -> needs.interfaces().complete(entry, triple.version()));
  }

  /**
   * Turns the parameters of each function that has {@code spirv.entry_point_abi} into global
   * variables, and adds its entry point and execution modes. A graph whose {@code entry_point} is
   * true gets a variable for each input and output, and its entry point.
   *
   * @throws DiagnosticException if the module is not valid, or a parameter cannot be bound
   */
  public static void lowerAbiAttributes(SpirvModuleOp module) {
    AbiLowering.lower(Stages.verified(module));
  }

  private static VceAttribute choose(
      Needs needs, SpirvModuleOp module, Consumer<Diagnostic> warnings) {
    Findings.deliver(MemoryModelCheck.of(needs), warnings);
    if (Stages.isLibrary(module)) {
      needs.expect(Availability.of(Capability.LINKAGE), module);
    }
    Optional<VceAttribute> target =
        TargetEnvAttribute.around(module).map(TargetEnvAttribute::triple);
    VceAttribute triple = TripleChoice.of(needs, target);
    Findings.deliver(TripleCheck.ofChoice(needs, triple, target.isPresent()), warning -> {});
    return triple;
  }
}
