package dev.opdef.spirv.rule;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.spirv.GraphEntryPointOp;
import dev.opdef.spirv.GraphOp;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.availability.Condition;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.ExecutionModel;
import dev.opdef.spirv.enums.MemoryModel;
import dev.opdef.spirv.internal.Stages;
import java.util.Collections;
import java.util.List;

/** Conditions on a whole module. */
public final class ModuleConditions {
  private ModuleConditions() {}

  /** Holds for a module that is not OpenCL's. */
  @Constraint("a module that is not OpenCL's")
  public record IsShader() implements Condition.OfModule {
    @Override
    public boolean holdsFor(SpirvModuleOp module) {
      return module.memoryModel() != MemoryModel.OPEN_CL;
    }
  }

  /** Holds for graphs, or the capability for them, without a graph's entry point. */
  @Constraint("graphs, or the capability for them, without a graph's entry point")
  public record OffersNoGraph() implements Condition.OfModule {
    @Override
    public boolean holdsFor(SpirvModuleOp module) {
      boolean declared =
          module
              .vceTriple()
              .filter(vce -> vce.capabilities().contains(Capability.GRAPH_ARM))
              .isPresent();
      return (declared || Stages.contents(module).anyMatch(GraphOp.class::isInstance))
          && Stages.contents(module).noneMatch(GraphEntryPointOp.class::isInstance);
    }
  }

  /** Holds for a geometry shader. */
  @Constraint("a geometry shader")
  public record HasGeometry() implements Condition.OfModule {
    @Override
    public boolean holdsFor(SpirvModuleOp module) {
      return has(module, ExecutionModel.GEOMETRY);
    }
  }

  /** Holds for a tessellation shader. */
  @Constraint("a tessellation shader")
  public record HasTessellation() implements Condition.OfModule {
    @Override
    public boolean holdsFor(SpirvModuleOp module) {
      return has(
          module, ExecutionModel.TESSELLATION_CONTROL, ExecutionModel.TESSELLATION_EVALUATION);
    }
  }

  /** Holds for a vertex or tessellation evaluation shader. */
  @Constraint("a vertex or tessellation evaluation shader")
  public record HasVertexStage() implements Condition.OfModule {
    @Override
    public boolean holdsFor(SpirvModuleOp module) {
      return has(module, ExecutionModel.VERTEX, ExecutionModel.TESSELLATION_EVALUATION);
    }
  }

  /** Holds for stages that have no workgroup or patch. */
  @Constraint("stages that have no workgroup or patch")
  public record HasNoWorkgroups() implements Condition.OfModule {
    @Override
    public boolean holdsFor(SpirvModuleOp module) {
      return !Stages.of(module).isEmpty()
          && !has(
              module,
              ExecutionModel.TESSELLATION_CONTROL,
              ExecutionModel.GL_COMPUTE,
              ExecutionModel.KERNEL,
              ExecutionModel.TASK_NV,
              ExecutionModel.MESH_NV,
              ExecutionModel.TASK_EXT,
              ExecutionModel.MESH_EXT);
    }
  }

  private static boolean has(SpirvModuleOp module, ExecutionModel... anyOf) {
    return !Collections.disjoint(Stages.of(module), List.of(anyOf));
  }
}
