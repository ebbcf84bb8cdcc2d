package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Expects;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.rule.ModuleConditions;
import java.util.List;

/** A variable whose meaning the execution environment gives. */
@EnumDef(name = "built_in")
public enum BuiltIn implements Enumerant {
  @Case(value = 0, spelling = "Position")
  @Requires(capabilities = Capability.SHADER)
  POSITION,
  /** What it requires counts only if a function uses it. */
  @Case(value = 1, spelling = "PointSize")
  @Requires(capabilities = Capability.SHADER)
  @Expects(when = ModuleConditions.HasGeometry.class, capabilities = Capability.GEOMETRY_POINT_SIZE)
  @Expects(
      when = ModuleConditions.HasTessellation.class,
      capabilities = Capability.TESSELLATION_POINT_SIZE)
  POINT_SIZE,
  /** What it requires counts only if a function uses it. */
  @Case(value = 3, spelling = "ClipDistance")
  @Requires(capabilities = Capability.CLIP_DISTANCE)
  CLIP_DISTANCE,
  /** What it requires counts only if a function uses it. */
  @Case(value = 4, spelling = "CullDistance")
  @Requires(capabilities = Capability.CULL_DISTANCE)
  CULL_DISTANCE,
  @Case(value = 5, spelling = "VertexId")
  @Requires(capabilities = Capability.SHADER)
  VERTEX_ID,
  @Case(value = 6, spelling = "InstanceId")
  @Requires(capabilities = Capability.SHADER)
  INSTANCE_ID,
  @Case(value = 7, spelling = "PrimitiveId")
  @Requires(
      capabilities = {
        Capability.GEOMETRY,
        Capability.TESSELLATION,
        Capability.RAY_TRACING_NV,
        Capability.RAY_TRACING_KHR,
        Capability.MESH_SHADING_NV,
        Capability.MESH_SHADING_EXT
      })
  PRIMITIVE_ID,
  @Case(value = 8, spelling = "InvocationId")
  @Requires(capabilities = {Capability.GEOMETRY, Capability.TESSELLATION})
  INVOCATION_ID,
  @Case(value = 9, spelling = "Layer")
  @Requires(
      capabilities = {
        Capability.GEOMETRY,
        Capability.SHADER_LAYER,
        Capability.SHADER_VIEWPORT_INDEX_LAYER_EXT,
        Capability.MESH_SHADING_NV,
        Capability.MESH_SHADING_EXT
      })
  @Expects(
      when = ModuleConditions.HasVertexStage.class,
      capabilities = {Capability.SHADER_LAYER, Capability.SHADER_VIEWPORT_INDEX_LAYER_EXT})
  LAYER,
  @Case(value = 10, spelling = "ViewportIndex")
  @Requires(
      capabilities = {
        Capability.MULTI_VIEWPORT,
        Capability.SHADER_VIEWPORT_INDEX,
        Capability.SHADER_VIEWPORT_INDEX_LAYER_EXT,
        Capability.MESH_SHADING_NV,
        Capability.MESH_SHADING_EXT
      })
  @Expects(
      when = ModuleConditions.HasVertexStage.class,
      capabilities = {Capability.SHADER_VIEWPORT_INDEX, Capability.SHADER_VIEWPORT_INDEX_LAYER_EXT})
  VIEWPORT_INDEX,
  @Case(value = 11, spelling = "TessLevelOuter")
  @Requires(capabilities = Capability.TESSELLATION)
  TESS_LEVEL_OUTER,
  @Case(value = 12, spelling = "TessLevelInner")
  @Requires(capabilities = Capability.TESSELLATION)
  TESS_LEVEL_INNER,
  @Case(value = 13, spelling = "TessCoord")
  @Requires(capabilities = Capability.TESSELLATION)
  TESS_COORD,
  @Case(value = 14, spelling = "PatchVertices")
  @Requires(capabilities = Capability.TESSELLATION)
  PATCH_VERTICES,
  @Case(value = 15, spelling = "FragCoord")
  @Requires(capabilities = Capability.SHADER)
  FRAG_COORD,
  @Case(value = 16, spelling = "PointCoord")
  @Requires(capabilities = Capability.SHADER)
  POINT_COORD,
  @Case(value = 17, spelling = "FrontFacing")
  @Requires(capabilities = Capability.SHADER)
  FRONT_FACING,
  @Case(value = 18, spelling = "SampleId")
  @Requires(capabilities = Capability.SAMPLE_RATE_SHADING)
  SAMPLE_ID,
  @Case(value = 19, spelling = "SamplePosition")
  @Requires(capabilities = Capability.SAMPLE_RATE_SHADING)
  SAMPLE_POSITION,
  @Case(value = 20, spelling = "SampleMask")
  @Requires(capabilities = Capability.SHADER)
  SAMPLE_MASK,
  @Case(value = 22, spelling = "FragDepth")
  @Requires(capabilities = Capability.SHADER)
  FRAG_DEPTH,
  @Case(value = 23, spelling = "HelperInvocation")
  @Requires(capabilities = Capability.SHADER)
  HELPER_INVOCATION,
  @Case(value = 24, spelling = "NumWorkgroups")
  NUM_WORKGROUPS,
  @Case(value = 25, spelling = "WorkgroupSize")
  WORKGROUP_SIZE,
  @Case(value = 26, spelling = "WorkgroupId")
  WORKGROUP_ID,
  @Case(value = 27, spelling = "LocalInvocationId")
  LOCAL_INVOCATION_ID,
  @Case(value = 28, spelling = "GlobalInvocationId")
  GLOBAL_INVOCATION_ID,
  @Case(value = 29, spelling = "LocalInvocationIndex")
  LOCAL_INVOCATION_INDEX,
  @Case(value = 30, spelling = "WorkDim")
  @Requires(capabilities = Capability.KERNEL)
  WORK_DIM,
  @Case(value = 31, spelling = "GlobalSize")
  @Requires(capabilities = Capability.KERNEL)
  GLOBAL_SIZE,
  @Case(value = 32, spelling = "EnqueuedWorkgroupSize")
  @Requires(capabilities = Capability.KERNEL)
  ENQUEUED_WORKGROUP_SIZE,
  @Case(value = 33, spelling = "GlobalOffset")
  @Requires(capabilities = Capability.KERNEL)
  GLOBAL_OFFSET,
  @Case(value = 34, spelling = "GlobalLinearId")
  @Requires(capabilities = Capability.KERNEL)
  GLOBAL_LINEAR_ID,
  @Case(value = 36, spelling = "SubgroupSize")
  @Requires(
      capabilities = {
        Capability.KERNEL,
        Capability.GROUP_NON_UNIFORM,
        Capability.SUBGROUP_BALLOT_KHR
      })
  SUBGROUP_SIZE,
  @Case(value = 37, spelling = "SubgroupMaxSize")
  @Requires(capabilities = Capability.KERNEL)
  SUBGROUP_MAX_SIZE,
  @Case(value = 38, spelling = "NumSubgroups")
  @Requires(capabilities = {Capability.KERNEL, Capability.GROUP_NON_UNIFORM})
  NUM_SUBGROUPS,
  @Case(value = 39, spelling = "NumEnqueuedSubgroups")
  @Requires(capabilities = Capability.KERNEL)
  NUM_ENQUEUED_SUBGROUPS,
  @Case(value = 40, spelling = "SubgroupId")
  @Requires(capabilities = {Capability.KERNEL, Capability.GROUP_NON_UNIFORM})
  SUBGROUP_ID,
  @Case(value = 41, spelling = "SubgroupLocalInvocationId")
  @Requires(
      capabilities = {
        Capability.KERNEL,
        Capability.GROUP_NON_UNIFORM,
        Capability.SUBGROUP_BALLOT_KHR
      })
  SUBGROUP_LOCAL_INVOCATION_ID,
  @Case(value = 42, spelling = "VertexIndex")
  @Requires(capabilities = Capability.SHADER)
  VERTEX_INDEX,
  @Case(value = 43, spelling = "InstanceIndex")
  @Requires(capabilities = Capability.SHADER)
  INSTANCE_INDEX,
  @Case(value = 4160, spelling = "CoreIDARM")
  @Requires(capabilities = Capability.CORE_BUILTINS_ARM)
  CORE_ID_ARM,
  @Case(value = 4161, spelling = "CoreCountARM")
  @Requires(capabilities = Capability.CORE_BUILTINS_ARM)
  CORE_COUNT_ARM,
  @Case(value = 4162, spelling = "CoreMaxIDARM")
  @Requires(capabilities = Capability.CORE_BUILTINS_ARM)
  CORE_MAX_ID_ARM,
  @Case(value = 4163, spelling = "WarpIDARM")
  @Requires(capabilities = Capability.CORE_BUILTINS_ARM)
  WARP_ID_ARM,
  @Case(value = 4164, spelling = "WarpMaxIDARM")
  @Requires(capabilities = Capability.CORE_BUILTINS_ARM)
  WARP_MAX_ID_ARM,
  @Case(value = 4416, spelling = "SubgroupEqMask", formerSpellings = "SubgroupEqMaskKHR")
  @Requires(
      capabilities = {Capability.SUBGROUP_BALLOT_KHR, Capability.GROUP_NON_UNIFORM_BALLOT},
      extensions = Extension.SPV_KHR_SHADER_BALLOT,
      since = Version.V1_3)
  SUBGROUP_EQ_MASK,
  @Case(value = 4417, spelling = "SubgroupGeMask", formerSpellings = "SubgroupGeMaskKHR")
  @Requires(
      capabilities = {Capability.SUBGROUP_BALLOT_KHR, Capability.GROUP_NON_UNIFORM_BALLOT},
      extensions = Extension.SPV_KHR_SHADER_BALLOT,
      since = Version.V1_3)
  SUBGROUP_GE_MASK,
  @Case(value = 4418, spelling = "SubgroupGtMask", formerSpellings = "SubgroupGtMaskKHR")
  @Requires(
      capabilities = {Capability.SUBGROUP_BALLOT_KHR, Capability.GROUP_NON_UNIFORM_BALLOT},
      extensions = Extension.SPV_KHR_SHADER_BALLOT,
      since = Version.V1_3)
  SUBGROUP_GT_MASK,
  @Case(value = 4419, spelling = "SubgroupLeMask", formerSpellings = "SubgroupLeMaskKHR")
  @Requires(
      capabilities = {Capability.SUBGROUP_BALLOT_KHR, Capability.GROUP_NON_UNIFORM_BALLOT},
      extensions = Extension.SPV_KHR_SHADER_BALLOT,
      since = Version.V1_3)
  SUBGROUP_LE_MASK,
  @Case(value = 4420, spelling = "SubgroupLtMask", formerSpellings = "SubgroupLtMaskKHR")
  @Requires(
      capabilities = {Capability.SUBGROUP_BALLOT_KHR, Capability.GROUP_NON_UNIFORM_BALLOT},
      extensions = Extension.SPV_KHR_SHADER_BALLOT,
      since = Version.V1_3)
  SUBGROUP_LT_MASK,
  @Case(value = 4424, spelling = "BaseVertex")
  @Requires(
      capabilities = Capability.DRAW_PARAMETERS,
      extensions = Extension.SPV_KHR_SHADER_DRAW_PARAMETERS,
      since = Version.V1_3)
  BASE_VERTEX,
  @Case(value = 4425, spelling = "BaseInstance")
  @Requires(
      capabilities = Capability.DRAW_PARAMETERS,
      extensions = Extension.SPV_KHR_SHADER_DRAW_PARAMETERS,
      since = Version.V1_3)
  BASE_INSTANCE,
  @Case(value = 4426, spelling = "DrawIndex")
  @Requires(
      capabilities = {
        Capability.DRAW_PARAMETERS,
        Capability.MESH_SHADING_NV,
        Capability.MESH_SHADING_EXT
      },
      extensions = {
        Extension.SPV_KHR_SHADER_DRAW_PARAMETERS,
        Extension.SPV_NV_MESH_SHADER,
        Extension.SPV_EXT_MESH_SHADER
      },
      since = Version.V1_3)
  DRAW_INDEX,
  @Case(value = 4432, spelling = "PrimitiveShadingRateKHR")
  @Requires(
      capabilities = Capability.FRAGMENT_SHADING_RATE_KHR,
      extensions = Extension.SPV_KHR_FRAGMENT_SHADING_RATE)
  PRIMITIVE_SHADING_RATE_KHR,
  @Case(value = 4438, spelling = "DeviceIndex")
  @Requires(
      capabilities = Capability.DEVICE_GROUP,
      extensions = Extension.SPV_KHR_DEVICE_GROUP,
      since = Version.V1_3)
  DEVICE_INDEX,
  @Case(value = 4440, spelling = "ViewIndex")
  @Requires(
      capabilities = Capability.MULTI_VIEW,
      extensions = Extension.SPV_KHR_MULTIVIEW,
      since = Version.V1_3)
  VIEW_INDEX,
  @Case(value = 4444, spelling = "ShadingRateKHR")
  @Requires(
      capabilities = Capability.FRAGMENT_SHADING_RATE_KHR,
      extensions = Extension.SPV_KHR_FRAGMENT_SHADING_RATE)
  SHADING_RATE_KHR,
  @Case(value = 4492, spelling = "TileOffsetQCOM")
  @Requires(capabilities = Capability.TILE_SHADING_QCOM)
  TILE_OFFSET_QCOM,
  @Case(value = 4493, spelling = "TileDimensionQCOM")
  @Requires(capabilities = Capability.TILE_SHADING_QCOM)
  TILE_DIMENSION_QCOM,
  @Case(value = 4494, spelling = "TileApronSizeQCOM")
  @Requires(capabilities = Capability.TILE_SHADING_QCOM)
  TILE_APRON_SIZE_QCOM,
  @Case(value = 4992, spelling = "BaryCoordNoPerspAMD")
  @Requires(extensions = Extension.SPV_AMD_SHADER_EXPLICIT_VERTEX_PARAMETER)
  BARY_COORD_NO_PERSP_AMD,
  @Case(value = 4993, spelling = "BaryCoordNoPerspCentroidAMD")
  @Requires(extensions = Extension.SPV_AMD_SHADER_EXPLICIT_VERTEX_PARAMETER)
  BARY_COORD_NO_PERSP_CENTROID_AMD,
  @Case(value = 4994, spelling = "BaryCoordNoPerspSampleAMD")
  @Requires(extensions = Extension.SPV_AMD_SHADER_EXPLICIT_VERTEX_PARAMETER)
  BARY_COORD_NO_PERSP_SAMPLE_AMD,
  @Case(value = 4995, spelling = "BaryCoordSmoothAMD")
  @Requires(extensions = Extension.SPV_AMD_SHADER_EXPLICIT_VERTEX_PARAMETER)
  BARY_COORD_SMOOTH_AMD,
  @Case(value = 4996, spelling = "BaryCoordSmoothCentroidAMD")
  @Requires(extensions = Extension.SPV_AMD_SHADER_EXPLICIT_VERTEX_PARAMETER)
  BARY_COORD_SMOOTH_CENTROID_AMD,
  @Case(value = 4997, spelling = "BaryCoordSmoothSampleAMD")
  @Requires(extensions = Extension.SPV_AMD_SHADER_EXPLICIT_VERTEX_PARAMETER)
  BARY_COORD_SMOOTH_SAMPLE_AMD,
  @Case(value = 4998, spelling = "BaryCoordPullModelAMD")
  @Requires(extensions = Extension.SPV_AMD_SHADER_EXPLICIT_VERTEX_PARAMETER)
  BARY_COORD_PULL_MODEL_AMD,
  @Case(value = 5014, spelling = "FragStencilRefEXT")
  @Requires(
      capabilities = Capability.STENCIL_EXPORT_EXT,
      extensions = Extension.SPV_EXT_SHADER_STENCIL_EXPORT)
  FRAG_STENCIL_REF_EXT,
  @Case(value = 5021, spelling = "RemainingRecursionLevelsAMDX")
  @Requires(capabilities = Capability.SHADER_ENQUEUE_AMDX)
  REMAINING_RECURSION_LEVELS_AMDX,
  @Case(value = 5073, spelling = "ShaderIndexAMDX")
  @Requires(capabilities = Capability.SHADER_ENQUEUE_AMDX)
  SHADER_INDEX_AMDX,
  @Case(value = 5122, spelling = "SamplerHeapEXT")
  @Requires(capabilities = Capability.DESCRIPTOR_HEAP_EXT)
  SAMPLER_HEAP_EXT,
  @Case(value = 5123, spelling = "ResourceHeapEXT")
  @Requires(capabilities = Capability.DESCRIPTOR_HEAP_EXT)
  RESOURCE_HEAP_EXT,
  @Case(value = 5253, spelling = "ViewportMaskNV")
  @Requires(
      capabilities = {Capability.SHADER_VIEWPORT_MASK_NV, Capability.MESH_SHADING_NV},
      extensions = {Extension.SPV_NV_VIEWPORT_ARRAY2, Extension.SPV_NV_MESH_SHADER})
  VIEWPORT_MASK_NV,
  @Case(value = 5257, spelling = "SecondaryPositionNV")
  @Requires(
      capabilities = Capability.SHADER_STEREO_VIEW_NV,
      extensions = Extension.SPV_NV_STEREO_VIEW_RENDERING)
  SECONDARY_POSITION_NV,
  @Case(value = 5258, spelling = "SecondaryViewportMaskNV")
  @Requires(
      capabilities = Capability.SHADER_STEREO_VIEW_NV,
      extensions = Extension.SPV_NV_STEREO_VIEW_RENDERING)
  SECONDARY_VIEWPORT_MASK_NV,
  @Case(value = 5261, spelling = "PositionPerViewNV")
  @Requires(
      capabilities = {Capability.PER_VIEW_ATTRIBUTES_NV, Capability.MESH_SHADING_NV},
      extensions = {Extension.SPV_NVX_MULTIVIEW_PER_VIEW_ATTRIBUTES, Extension.SPV_NV_MESH_SHADER})
  POSITION_PER_VIEW_NV,
  @Case(value = 5262, spelling = "ViewportMaskPerViewNV")
  @Requires(
      capabilities = {Capability.PER_VIEW_ATTRIBUTES_NV, Capability.MESH_SHADING_NV},
      extensions = {Extension.SPV_NVX_MULTIVIEW_PER_VIEW_ATTRIBUTES, Extension.SPV_NV_MESH_SHADER})
  VIEWPORT_MASK_PER_VIEW_NV,
  @Case(value = 5264, spelling = "FullyCoveredEXT")
  @Requires(
      capabilities = Capability.FRAGMENT_FULLY_COVERED_EXT,
      extensions = Extension.SPV_EXT_FRAGMENT_FULLY_COVERED)
  FULLY_COVERED_EXT,
  @Case(value = 5274, spelling = "TaskCountNV")
  @Requires(capabilities = Capability.MESH_SHADING_NV, extensions = Extension.SPV_NV_MESH_SHADER)
  TASK_COUNT_NV,
  @Case(value = 5275, spelling = "PrimitiveCountNV")
  @Requires(capabilities = Capability.MESH_SHADING_NV, extensions = Extension.SPV_NV_MESH_SHADER)
  PRIMITIVE_COUNT_NV,
  @Case(value = 5276, spelling = "PrimitiveIndicesNV")
  @Requires(capabilities = Capability.MESH_SHADING_NV, extensions = Extension.SPV_NV_MESH_SHADER)
  PRIMITIVE_INDICES_NV,
  @Case(value = 5277, spelling = "ClipDistancePerViewNV")
  @Requires(capabilities = Capability.MESH_SHADING_NV, extensions = Extension.SPV_NV_MESH_SHADER)
  CLIP_DISTANCE_PER_VIEW_NV,
  @Case(value = 5278, spelling = "CullDistancePerViewNV")
  @Requires(capabilities = Capability.MESH_SHADING_NV, extensions = Extension.SPV_NV_MESH_SHADER)
  CULL_DISTANCE_PER_VIEW_NV,
  @Case(value = 5279, spelling = "LayerPerViewNV")
  @Requires(capabilities = Capability.MESH_SHADING_NV, extensions = Extension.SPV_NV_MESH_SHADER)
  LAYER_PER_VIEW_NV,
  @Case(value = 5280, spelling = "MeshViewCountNV")
  @Requires(capabilities = Capability.MESH_SHADING_NV, extensions = Extension.SPV_NV_MESH_SHADER)
  MESH_VIEW_COUNT_NV,
  @Case(value = 5281, spelling = "MeshViewIndicesNV")
  @Requires(capabilities = Capability.MESH_SHADING_NV, extensions = Extension.SPV_NV_MESH_SHADER)
  MESH_VIEW_INDICES_NV,
  @Case(value = 5286, spelling = "BaryCoordKHR", formerSpellings = "BaryCoordNV")
  @Requires(
      capabilities = Capability.FRAGMENT_BARYCENTRIC_KHR,
      extensions = {
        Extension.SPV_NV_FRAGMENT_SHADER_BARYCENTRIC,
        Extension.SPV_KHR_FRAGMENT_SHADER_BARYCENTRIC
      })
  BARY_COORD_KHR,
  @Case(value = 5287, spelling = "BaryCoordNoPerspKHR", formerSpellings = "BaryCoordNoPerspNV")
  @Requires(
      capabilities = Capability.FRAGMENT_BARYCENTRIC_KHR,
      extensions = {
        Extension.SPV_NV_FRAGMENT_SHADER_BARYCENTRIC,
        Extension.SPV_KHR_FRAGMENT_SHADER_BARYCENTRIC
      })
  BARY_COORD_NO_PERSP_KHR,
  @Case(value = 5292, spelling = "FragSizeEXT", formerSpellings = "FragmentSizeNV")
  @Requires(
      capabilities = Capability.FRAGMENT_DENSITY_EXT,
      extensions = {Extension.SPV_EXT_FRAGMENT_INVOCATION_DENSITY, Extension.SPV_NV_SHADING_RATE})
  FRAG_SIZE_EXT,
  @Case(
      value = 5293,
      spelling = "FragInvocationCountEXT",
      formerSpellings = "InvocationsPerPixelNV")
  @Requires(
      capabilities = Capability.FRAGMENT_DENSITY_EXT,
      extensions = {Extension.SPV_EXT_FRAGMENT_INVOCATION_DENSITY, Extension.SPV_NV_SHADING_RATE})
  FRAG_INVOCATION_COUNT_EXT,
  @Case(value = 5294, spelling = "PrimitivePointIndicesEXT")
  @Requires(capabilities = Capability.MESH_SHADING_EXT, extensions = Extension.SPV_EXT_MESH_SHADER)
  PRIMITIVE_POINT_INDICES_EXT,
  @Case(value = 5295, spelling = "PrimitiveLineIndicesEXT")
  @Requires(capabilities = Capability.MESH_SHADING_EXT, extensions = Extension.SPV_EXT_MESH_SHADER)
  PRIMITIVE_LINE_INDICES_EXT,
  @Case(value = 5296, spelling = "PrimitiveTriangleIndicesEXT")
  @Requires(capabilities = Capability.MESH_SHADING_EXT, extensions = Extension.SPV_EXT_MESH_SHADER)
  PRIMITIVE_TRIANGLE_INDICES_EXT,
  @Case(value = 5299, spelling = "CullPrimitiveEXT")
  @Requires(capabilities = Capability.MESH_SHADING_EXT, extensions = Extension.SPV_EXT_MESH_SHADER)
  CULL_PRIMITIVE_EXT,
  @Case(value = 5319, spelling = "LaunchIdKHR", formerSpellings = "LaunchIdNV")
  @Requires(
      capabilities = {Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR},
      extensions = {Extension.SPV_NV_RAY_TRACING, Extension.SPV_KHR_RAY_TRACING})
  LAUNCH_ID_KHR,
  @Case(value = 5320, spelling = "LaunchSizeKHR", formerSpellings = "LaunchSizeNV")
  @Requires(
      capabilities = {Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR},
      extensions = {Extension.SPV_NV_RAY_TRACING, Extension.SPV_KHR_RAY_TRACING})
  LAUNCH_SIZE_KHR,
  @Case(value = 5321, spelling = "WorldRayOriginKHR", formerSpellings = "WorldRayOriginNV")
  @Requires(
      capabilities = {Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR},
      extensions = {Extension.SPV_NV_RAY_TRACING, Extension.SPV_KHR_RAY_TRACING})
  WORLD_RAY_ORIGIN_KHR,
  @Case(value = 5322, spelling = "WorldRayDirectionKHR", formerSpellings = "WorldRayDirectionNV")
  @Requires(
      capabilities = {Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR},
      extensions = {Extension.SPV_NV_RAY_TRACING, Extension.SPV_KHR_RAY_TRACING})
  WORLD_RAY_DIRECTION_KHR,
  @Case(value = 5323, spelling = "ObjectRayOriginKHR", formerSpellings = "ObjectRayOriginNV")
  @Requires(
      capabilities = {Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR},
      extensions = {Extension.SPV_NV_RAY_TRACING, Extension.SPV_KHR_RAY_TRACING})
  OBJECT_RAY_ORIGIN_KHR,
  @Case(value = 5324, spelling = "ObjectRayDirectionKHR", formerSpellings = "ObjectRayDirectionNV")
  @Requires(
      capabilities = {Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR},
      extensions = {Extension.SPV_NV_RAY_TRACING, Extension.SPV_KHR_RAY_TRACING})
  OBJECT_RAY_DIRECTION_KHR,
  @Case(value = 5325, spelling = "RayTminKHR", formerSpellings = "RayTminNV")
  @Requires(
      capabilities = {Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR},
      extensions = {Extension.SPV_NV_RAY_TRACING, Extension.SPV_KHR_RAY_TRACING})
  RAY_TMIN_KHR,
  @Case(value = 5326, spelling = "RayTmaxKHR", formerSpellings = "RayTmaxNV")
  @Requires(
      capabilities = {Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR},
      extensions = {Extension.SPV_NV_RAY_TRACING, Extension.SPV_KHR_RAY_TRACING})
  RAY_TMAX_KHR,
  @Case(
      value = 5327,
      spelling = "InstanceCustomIndexKHR",
      formerSpellings = "InstanceCustomIndexNV")
  @Requires(
      capabilities = {Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR},
      extensions = {Extension.SPV_NV_RAY_TRACING, Extension.SPV_KHR_RAY_TRACING})
  INSTANCE_CUSTOM_INDEX_KHR,
  @Case(value = 5330, spelling = "ObjectToWorldKHR", formerSpellings = "ObjectToWorldNV")
  @Requires(
      capabilities = {Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR},
      extensions = {Extension.SPV_NV_RAY_TRACING, Extension.SPV_KHR_RAY_TRACING})
  OBJECT_TO_WORLD_KHR,
  @Case(value = 5331, spelling = "WorldToObjectKHR", formerSpellings = "WorldToObjectNV")
  @Requires(
      capabilities = {Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR},
      extensions = {Extension.SPV_NV_RAY_TRACING, Extension.SPV_KHR_RAY_TRACING})
  WORLD_TO_OBJECT_KHR,
  @Case(value = 5332, spelling = "HitTNV")
  @Requires(capabilities = Capability.RAY_TRACING_NV, extensions = Extension.SPV_NV_RAY_TRACING)
  HIT_T_NV,
  @Case(value = 5333, spelling = "HitKindKHR", formerSpellings = "HitKindNV")
  @Requires(
      capabilities = {Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR},
      extensions = {Extension.SPV_NV_RAY_TRACING, Extension.SPV_KHR_RAY_TRACING})
  HIT_KIND_KHR,
  @Case(value = 5334, spelling = "CurrentRayTimeNV")
  @Requires(
      capabilities = Capability.RAY_TRACING_MOTION_BLUR_NV,
      extensions = Extension.SPV_NV_RAY_TRACING_MOTION_BLUR)
  CURRENT_RAY_TIME_NV,
  @Case(value = 5335, spelling = "HitTriangleVertexPositionsKHR")
  @Requires(capabilities = Capability.RAY_TRACING_POSITION_FETCH_KHR)
  HIT_TRIANGLE_VERTEX_POSITIONS_KHR,
  @Case(value = 5337, spelling = "HitMicroTriangleVertexPositionsNV")
  @Requires(capabilities = Capability.RAY_TRACING_DISPLACEMENT_MICROMAP_NV)
  HIT_MICRO_TRIANGLE_VERTEX_POSITIONS_NV,
  @Case(value = 5344, spelling = "HitMicroTriangleVertexBarycentricsNV")
  @Requires(capabilities = Capability.RAY_TRACING_DISPLACEMENT_MICROMAP_NV)
  HIT_MICRO_TRIANGLE_VERTEX_BARYCENTRICS_NV,
  @Case(value = 5351, spelling = "IncomingRayFlagsKHR", formerSpellings = "IncomingRayFlagsNV")
  @Requires(
      capabilities = {Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR},
      extensions = {Extension.SPV_NV_RAY_TRACING, Extension.SPV_KHR_RAY_TRACING})
  INCOMING_RAY_FLAGS_KHR,
  @Case(value = 5352, spelling = "RayGeometryIndexKHR")
  @Requires(capabilities = Capability.RAY_TRACING_KHR, extensions = Extension.SPV_KHR_RAY_TRACING)
  RAY_GEOMETRY_INDEX_KHR,
  @Case(value = 5359, spelling = "HitIsSphereNV")
  @Requires(
      capabilities = Capability.RAY_TRACING_SPHERES_GEOMETRY_NV,
      extensions = Extension.SPV_NV_LINEAR_SWEPT_SPHERES)
  HIT_IS_SPHERE_NV,
  @Case(value = 5360, spelling = "HitIsLSSNV")
  @Requires(
      capabilities = Capability.RAY_TRACING_LINEAR_SWEPT_SPHERES_GEOMETRY_NV,
      extensions = Extension.SPV_NV_LINEAR_SWEPT_SPHERES)
  HIT_IS_LSS_NV,
  @Case(value = 5361, spelling = "HitSpherePositionNV")
  @Requires(
      capabilities = Capability.RAY_TRACING_SPHERES_GEOMETRY_NV,
      extensions = Extension.SPV_NV_LINEAR_SWEPT_SPHERES)
  HIT_SPHERE_POSITION_NV,
  @Case(value = 5374, spelling = "WarpsPerSMNV")
  @Requires(
      capabilities = Capability.SHADER_SM_BUILTINS_NV,
      extensions = Extension.SPV_NV_SHADER_SM_BUILTINS)
  WARPS_PER_SM_NV,
  @Case(value = 5375, spelling = "SMCountNV")
  @Requires(
      capabilities = Capability.SHADER_SM_BUILTINS_NV,
      extensions = Extension.SPV_NV_SHADER_SM_BUILTINS)
  SM_COUNT_NV,
  @Case(value = 5376, spelling = "WarpIDNV")
  @Requires(
      capabilities = Capability.SHADER_SM_BUILTINS_NV,
      extensions = Extension.SPV_NV_SHADER_SM_BUILTINS)
  WARP_ID_NV,
  @Case(value = 5377, spelling = "SMIDNV")
  @Requires(
      capabilities = Capability.SHADER_SM_BUILTINS_NV,
      extensions = Extension.SPV_NV_SHADER_SM_BUILTINS)
  SMID_NV,
  @Case(value = 5396, spelling = "HitLSSPositionsNV")
  @Requires(
      capabilities = Capability.RAY_TRACING_LINEAR_SWEPT_SPHERES_GEOMETRY_NV,
      extensions = Extension.SPV_NV_LINEAR_SWEPT_SPHERES)
  HIT_LSS_POSITIONS_NV,
  @Case(value = 5405, spelling = "HitKindFrontFacingMicroTriangleNV")
  @Requires(capabilities = Capability.RAY_TRACING_DISPLACEMENT_MICROMAP_NV)
  HIT_KIND_FRONT_FACING_MICRO_TRIANGLE_NV,
  @Case(value = 5406, spelling = "HitKindBackFacingMicroTriangleNV")
  @Requires(capabilities = Capability.RAY_TRACING_DISPLACEMENT_MICROMAP_NV)
  HIT_KIND_BACK_FACING_MICRO_TRIANGLE_NV,
  @Case(value = 5420, spelling = "HitSphereRadiusNV")
  @Requires(
      capabilities = Capability.RAY_TRACING_SPHERES_GEOMETRY_NV,
      extensions = Extension.SPV_NV_LINEAR_SWEPT_SPHERES)
  HIT_SPHERE_RADIUS_NV,
  @Case(value = 5421, spelling = "HitLSSRadiiNV")
  @Requires(
      capabilities = Capability.RAY_TRACING_LINEAR_SWEPT_SPHERES_GEOMETRY_NV,
      extensions = Extension.SPV_NV_LINEAR_SWEPT_SPHERES)
  HIT_LSS_RADII_NV,
  @Case(value = 5436, spelling = "ClusterIDNV")
  @Requires(
      capabilities = Capability.RAY_TRACING_CLUSTER_ACCELERATION_STRUCTURE_NV,
      extensions = Extension.SPV_NV_CLUSTER_ACCELERATION_STRUCTURE)
  CLUSTER_ID_NV,
  @Case(value = 6021, spelling = "CullMaskKHR")
  @Requires(
      capabilities = Capability.RAY_CULL_MASK_KHR,
      extensions = Extension.SPV_KHR_RAY_CULL_MASK)
  CULL_MASK_KHR;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.builtInKind().rules(this, ruleClass);
  }
}
