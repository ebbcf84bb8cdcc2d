package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** How a ray is traced. */
@EnumDef(name = "ray_flags", bits = true)
public enum RayFlags implements Enumerant {
  @Case(value = 0x0, spelling = "NoneKHR")
  NONE_KHR,
  @Case(value = 0x1, spelling = "OpaqueKHR")
  OPAQUE_KHR,
  @Case(value = 0x2, spelling = "NoOpaqueKHR")
  NO_OPAQUE_KHR,
  @Case(value = 0x4, spelling = "TerminateOnFirstHitKHR")
  TERMINATE_ON_FIRST_HIT_KHR,
  @Case(value = 0x8, spelling = "SkipClosestHitShaderKHR")
  SKIP_CLOSEST_HIT_SHADER_KHR,
  @Case(value = 0x10, spelling = "CullBackFacingTrianglesKHR")
  CULL_BACK_FACING_TRIANGLES_KHR,
  @Case(value = 0x20, spelling = "CullFrontFacingTrianglesKHR")
  CULL_FRONT_FACING_TRIANGLES_KHR,
  @Case(value = 0x40, spelling = "CullOpaqueKHR")
  CULL_OPAQUE_KHR,
  @Case(value = 0x80, spelling = "CullNoOpaqueKHR")
  CULL_NO_OPAQUE_KHR,
  @Case(value = 0x100, spelling = "SkipTrianglesKHR", formerSpellings = "SkipBuiltinPrimitivesNV")
  SKIP_TRIANGLES_KHR,
  @Case(value = 0x200, spelling = "SkipAABBsKHR")
  SKIP_AAB_BS_KHR,
  @Case(
      value = 0x400,
      spelling = "ForceOpacityMicromap2StateKHR",
      formerSpellings = "ForceOpacityMicromap2StateEXT")
  FORCE_OPACITY_MICROMAP2_STATE_KHR;

  @Override
  public Availability availability() {
    return switch (this) {
      case NONE_KHR,
          OPAQUE_KHR,
          NO_OPAQUE_KHR,
          TERMINATE_ON_FIRST_HIT_KHR,
          SKIP_CLOSEST_HIT_SHADER_KHR,
          CULL_BACK_FACING_TRIANGLES_KHR,
          CULL_FRONT_FACING_TRIANGLES_KHR,
          CULL_OPAQUE_KHR,
          CULL_NO_OPAQUE_KHR ->
          Availability.of(Capability.RAY_QUERY_KHR, Capability.RAY_TRACING_KHR);
      case SKIP_TRIANGLES_KHR, SKIP_AAB_BS_KHR ->
          Availability.of(Capability.RAY_TRAVERSAL_PRIMITIVE_CULLING_KHR);
      case FORCE_OPACITY_MICROMAP2_STATE_KHR ->
          Availability.of(Capability.RAY_TRACING_OPACITY_MICROMAP_KHR);
    };
  }
}
