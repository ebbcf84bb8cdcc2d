package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** How a ray is traced. */
@EnumDef(name = "ray_flags", bits = true)
public enum RayFlags implements Enumerant {
  @Case(value = 0x0, spelling = "NoneKHR")
  @Requires(capabilities = {Capability.RAY_QUERY_KHR, Capability.RAY_TRACING_KHR})
  NONE_KHR,
  @Case(value = 0x1, spelling = "OpaqueKHR")
  @Requires(capabilities = {Capability.RAY_QUERY_KHR, Capability.RAY_TRACING_KHR})
  OPAQUE_KHR,
  @Case(value = 0x2, spelling = "NoOpaqueKHR")
  @Requires(capabilities = {Capability.RAY_QUERY_KHR, Capability.RAY_TRACING_KHR})
  NO_OPAQUE_KHR,
  @Case(value = 0x4, spelling = "TerminateOnFirstHitKHR")
  @Requires(capabilities = {Capability.RAY_QUERY_KHR, Capability.RAY_TRACING_KHR})
  TERMINATE_ON_FIRST_HIT_KHR,
  @Case(value = 0x8, spelling = "SkipClosestHitShaderKHR")
  @Requires(capabilities = {Capability.RAY_QUERY_KHR, Capability.RAY_TRACING_KHR})
  SKIP_CLOSEST_HIT_SHADER_KHR,
  @Case(value = 0x10, spelling = "CullBackFacingTrianglesKHR")
  @Requires(capabilities = {Capability.RAY_QUERY_KHR, Capability.RAY_TRACING_KHR})
  CULL_BACK_FACING_TRIANGLES_KHR,
  @Case(value = 0x20, spelling = "CullFrontFacingTrianglesKHR")
  @Requires(capabilities = {Capability.RAY_QUERY_KHR, Capability.RAY_TRACING_KHR})
  CULL_FRONT_FACING_TRIANGLES_KHR,
  @Case(value = 0x40, spelling = "CullOpaqueKHR")
  @Requires(capabilities = {Capability.RAY_QUERY_KHR, Capability.RAY_TRACING_KHR})
  CULL_OPAQUE_KHR,
  @Case(value = 0x80, spelling = "CullNoOpaqueKHR")
  @Requires(capabilities = {Capability.RAY_QUERY_KHR, Capability.RAY_TRACING_KHR})
  CULL_NO_OPAQUE_KHR,
  @Case(value = 0x100, spelling = "SkipTrianglesKHR", formerSpellings = "SkipBuiltinPrimitivesNV")
  @Requires(capabilities = Capability.RAY_TRAVERSAL_PRIMITIVE_CULLING_KHR)
  SKIP_TRIANGLES_KHR,
  @Case(value = 0x200, spelling = "SkipAABBsKHR")
  @Requires(capabilities = Capability.RAY_TRAVERSAL_PRIMITIVE_CULLING_KHR)
  SKIP_AAB_BS_KHR,
  @Case(
      value = 0x400,
      spelling = "ForceOpacityMicromap2StateKHR",
      formerSpellings = "ForceOpacityMicromap2StateEXT")
  @Requires(capabilities = Capability.RAY_TRACING_OPACITY_MICROMAP_KHR)
  FORCE_OPACITY_MICROMAP2_STATE_KHR;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.rayFlagsKind().rules(this, ruleClass);
  }
}
