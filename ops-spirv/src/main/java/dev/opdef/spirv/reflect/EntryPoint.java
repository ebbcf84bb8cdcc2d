package dev.opdef.spirv.reflect;

import dev.opdef.spirv.enums.ExecutionModel;
import java.util.List;
import java.util.Optional;

/**
 * A shader, a kernel or a graph.
 *
 * @param name what the client asks for
 * @param model its stage; a graph has none
 * @param workgroupSize how many invocations make a workgroup, if the module says so
 * @param inputs what it takes from the stage before it, and its built-in inputs
 * @param outputs what it hands on
 * @param descriptors those that it, or a function that it calls, uses; for a graph its inputs and
 *     then its outputs
 * @param pushConstants the block that it uses
 */
public record EntryPoint(
    String name,
    Optional<ExecutionModel> model,
    Optional<WorkgroupSize> workgroupSize,
    List<StageVariable> inputs,
    List<StageVariable> outputs,
    List<Descriptor> descriptors,
    Optional<BlockVariable> pushConstants) {

  /** Copies the lists. */
  public EntryPoint {
    inputs = List.copyOf(inputs);
    outputs = List.copyOf(outputs);
    descriptors = List.copyOf(descriptors);
  }
}
