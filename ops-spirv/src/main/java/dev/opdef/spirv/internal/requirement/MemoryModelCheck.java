package dev.opdef.spirv.internal.requirement;

import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.SpirvModuleOp;
import java.util.Comparator;
import java.util.List;

/**
 * The capability VulkanMemoryModel goes only with that model, so no triple makes up for another.
 */
public final class MemoryModelCheck {
  private MemoryModelCheck() {}

  /** Returns the first error, or else the first warning, if an op asks for Vulkan's model. */
  public static List<Diagnostic> of(Needs needs) {
    return needs.ofOtherModel().stream()
        .min(Comparator.comparing(need -> !need.binding()))
        .map(need -> List.of(finding(need, needs.module())))
        .orElse(List.of());
  }

  private static Diagnostic finding(Need need, SpirvModuleOp module) {
    String addressing = SpirvAttributes.addressingModelKind().spellingOf(module.addressingModel());
    return need.unmet("the memory model Vulkan", "the module does not declare")
        .withNote(module.location(), "write 'spirv.module " + addressing + " Vulkan'");
  }
}
