package dev.opdef.spirv.reflect;

import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.internal.Stages;
import java.util.List;

/**
 * The interface of a module.
 *
 * @param entryPoints the shaders, kernels and graphs that it offers
 * @param descriptors all variables that have a binding, used or not, by set and binding
 * @param pushConstants all blocks of push constants
 * @param shaderRecords the blocks that are read from a shader binding table
 * @param specializationConstants the constants that have an id, by id
 * @param graphConstants the tensors that the client supplies to graphs, by id
 */
public record Reflection(
    List<EntryPoint> entryPoints,
    List<Descriptor> descriptors,
    List<BlockVariable> pushConstants,
    List<BlockVariable> shaderRecords,
    List<SpecializationConstant> specializationConstants,
    List<GraphConstant> graphConstants) {

  /** Copies the lists. */
  public Reflection {
    entryPoints = List.copyOf(entryPoints);
    descriptors = List.copyOf(descriptors);
    pushConstants = List.copyOf(pushConstants);
    shaderRecords = List.copyOf(shaderRecords);
    specializationConstants = List.copyOf(specializationConstants);
    graphConstants = List.copyOf(graphConstants);
  }

  /**
   * Returns the interface of a module.
   *
   * @throws DiagnosticException if the module is not valid, or a buffer's layout is not stated
   */
  public static Reflection of(SpirvModuleOp module) {
    return new Reflector(Stages.verified(module)).reflect();
  }
}
