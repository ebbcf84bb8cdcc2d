package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** The pipeline stage of an entry point. */
@EnumDef(name = "execution_model")
public enum ExecutionModel implements Enumerant {
  @Case(value = 0, spelling = "Vertex")
  @Requires(capabilities = Capability.SHADER)
  VERTEX,
  @Case(value = 1, spelling = "TessellationControl")
  @Requires(capabilities = Capability.TESSELLATION)
  TESSELLATION_CONTROL,
  @Case(value = 2, spelling = "TessellationEvaluation")
  @Requires(capabilities = Capability.TESSELLATION)
  TESSELLATION_EVALUATION,
  @Case(value = 3, spelling = "Geometry")
  @Requires(capabilities = Capability.GEOMETRY)
  GEOMETRY,
  @Case(value = 4, spelling = "Fragment")
  @Requires(capabilities = Capability.SHADER)
  FRAGMENT,
  @Case(value = 5, spelling = "GLCompute")
  @Requires(capabilities = Capability.SHADER)
  GL_COMPUTE,
  @Case(value = 6, spelling = "Kernel")
  @Requires(capabilities = Capability.KERNEL)
  KERNEL,
  @Case(value = 5267, spelling = "TaskNV")
  @Requires(capabilities = Capability.MESH_SHADING_NV)
  TASK_NV,
  @Case(value = 5268, spelling = "MeshNV")
  @Requires(capabilities = Capability.MESH_SHADING_NV)
  MESH_NV,
  @Case(value = 5313, spelling = "RayGenerationKHR", formerSpellings = "RayGenerationNV")
  @Requires(capabilities = {Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR})
  RAY_GENERATION_KHR,
  @Case(value = 5314, spelling = "IntersectionKHR", formerSpellings = "IntersectionNV")
  @Requires(capabilities = {Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR})
  INTERSECTION_KHR,
  @Case(value = 5315, spelling = "AnyHitKHR", formerSpellings = "AnyHitNV")
  @Requires(capabilities = {Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR})
  ANY_HIT_KHR,
  @Case(value = 5316, spelling = "ClosestHitKHR", formerSpellings = "ClosestHitNV")
  @Requires(capabilities = {Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR})
  CLOSEST_HIT_KHR,
  @Case(value = 5317, spelling = "MissKHR", formerSpellings = "MissNV")
  @Requires(capabilities = {Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR})
  MISS_KHR,
  @Case(value = 5318, spelling = "CallableKHR", formerSpellings = "CallableNV")
  @Requires(capabilities = {Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR})
  CALLABLE_KHR,
  @Case(value = 5364, spelling = "TaskEXT")
  @Requires(capabilities = Capability.MESH_SHADING_EXT)
  TASK_EXT,
  @Case(value = 5365, spelling = "MeshEXT")
  @Requires(capabilities = Capability.MESH_SHADING_EXT)
  MESH_EXT;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.executionModelKind().rules(this, ruleClass);
  }
}
