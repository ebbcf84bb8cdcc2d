package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** The pipeline stage of an entry point. */
@EnumDef(name = "execution_model")
public enum ExecutionModel implements Enumerant {
  @Case(value = 0, spelling = "Vertex")
  VERTEX,
  @Case(value = 1, spelling = "TessellationControl")
  TESSELLATION_CONTROL,
  @Case(value = 2, spelling = "TessellationEvaluation")
  TESSELLATION_EVALUATION,
  @Case(value = 3, spelling = "Geometry")
  GEOMETRY,
  @Case(value = 4, spelling = "Fragment")
  FRAGMENT,
  @Case(value = 5, spelling = "GLCompute")
  GL_COMPUTE,
  @Case(value = 6, spelling = "Kernel")
  KERNEL,
  @Case(value = 5267, spelling = "TaskNV")
  TASK_NV,
  @Case(value = 5268, spelling = "MeshNV")
  MESH_NV,
  @Case(value = 5313, spelling = "RayGenerationKHR", formerSpellings = "RayGenerationNV")
  RAY_GENERATION_KHR,
  @Case(value = 5314, spelling = "IntersectionKHR", formerSpellings = "IntersectionNV")
  INTERSECTION_KHR,
  @Case(value = 5315, spelling = "AnyHitKHR", formerSpellings = "AnyHitNV")
  ANY_HIT_KHR,
  @Case(value = 5316, spelling = "ClosestHitKHR", formerSpellings = "ClosestHitNV")
  CLOSEST_HIT_KHR,
  @Case(value = 5317, spelling = "MissKHR", formerSpellings = "MissNV")
  MISS_KHR,
  @Case(value = 5318, spelling = "CallableKHR", formerSpellings = "CallableNV")
  CALLABLE_KHR,
  @Case(value = 5364, spelling = "TaskEXT")
  TASK_EXT,
  @Case(value = 5365, spelling = "MeshEXT")
  MESH_EXT;

  @Override
  public Availability availability() {
    return switch (this) {
      case VERTEX, FRAGMENT, GL_COMPUTE -> Availability.of(Capability.SHADER);
      case TESSELLATION_CONTROL, TESSELLATION_EVALUATION ->
          Availability.of(Capability.TESSELLATION);
      case GEOMETRY -> Availability.of(Capability.GEOMETRY);
      case KERNEL -> Availability.of(Capability.KERNEL);
      case TASK_NV, MESH_NV -> Availability.of(Capability.MESH_SHADING_NV);
      case RAY_GENERATION_KHR,
          INTERSECTION_KHR,
          ANY_HIT_KHR,
          CLOSEST_HIT_KHR,
          MISS_KHR,
          CALLABLE_KHR ->
          Availability.of(Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR);
      case TASK_EXT, MESH_EXT -> Availability.of(Capability.MESH_SHADING_EXT);
    };
  }
}
