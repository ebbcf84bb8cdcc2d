package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** A variable whose meaning the execution environment gives. */
@EnumDef(name = "built_in")
public enum BuiltIn implements Enumerant {
  @Case(value = 0, spelling = "Position")
  POSITION,
  @Case(value = 1, spelling = "PointSize")
  POINT_SIZE,
  @Case(value = 3, spelling = "ClipDistance")
  CLIP_DISTANCE,
  @Case(value = 4, spelling = "CullDistance")
  CULL_DISTANCE,
  @Case(value = 5, spelling = "VertexId")
  VERTEX_ID,
  @Case(value = 6, spelling = "InstanceId")
  INSTANCE_ID,
  @Case(value = 7, spelling = "PrimitiveId")
  PRIMITIVE_ID,
  @Case(value = 8, spelling = "InvocationId")
  INVOCATION_ID,
  @Case(value = 9, spelling = "Layer")
  LAYER,
  @Case(value = 10, spelling = "ViewportIndex")
  VIEWPORT_INDEX,
  @Case(value = 11, spelling = "TessLevelOuter")
  TESS_LEVEL_OUTER,
  @Case(value = 12, spelling = "TessLevelInner")
  TESS_LEVEL_INNER,
  @Case(value = 13, spelling = "TessCoord")
  TESS_COORD,
  @Case(value = 14, spelling = "PatchVertices")
  PATCH_VERTICES,
  @Case(value = 15, spelling = "FragCoord")
  FRAG_COORD,
  @Case(value = 16, spelling = "PointCoord")
  POINT_COORD,
  @Case(value = 17, spelling = "FrontFacing")
  FRONT_FACING,
  @Case(value = 18, spelling = "SampleId")
  SAMPLE_ID,
  @Case(value = 19, spelling = "SamplePosition")
  SAMPLE_POSITION,
  @Case(value = 20, spelling = "SampleMask")
  SAMPLE_MASK,
  @Case(value = 22, spelling = "FragDepth")
  FRAG_DEPTH,
  @Case(value = 23, spelling = "HelperInvocation")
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
  WORK_DIM,
  @Case(value = 31, spelling = "GlobalSize")
  GLOBAL_SIZE,
  @Case(value = 32, spelling = "EnqueuedWorkgroupSize")
  ENQUEUED_WORKGROUP_SIZE,
  @Case(value = 33, spelling = "GlobalOffset")
  GLOBAL_OFFSET,
  @Case(value = 34, spelling = "GlobalLinearId")
  GLOBAL_LINEAR_ID,
  @Case(value = 36, spelling = "SubgroupSize")
  SUBGROUP_SIZE,
  @Case(value = 37, spelling = "SubgroupMaxSize")
  SUBGROUP_MAX_SIZE,
  @Case(value = 38, spelling = "NumSubgroups")
  NUM_SUBGROUPS,
  @Case(value = 39, spelling = "NumEnqueuedSubgroups")
  NUM_ENQUEUED_SUBGROUPS,
  @Case(value = 40, spelling = "SubgroupId")
  SUBGROUP_ID,
  @Case(value = 41, spelling = "SubgroupLocalInvocationId")
  SUBGROUP_LOCAL_INVOCATION_ID,
  @Case(value = 42, spelling = "VertexIndex")
  VERTEX_INDEX,
  @Case(value = 43, spelling = "InstanceIndex")
  INSTANCE_INDEX,
  @Case(value = 4160, spelling = "CoreIDARM")
  CORE_ID_ARM,
  @Case(value = 4161, spelling = "CoreCountARM")
  CORE_COUNT_ARM,
  @Case(value = 4162, spelling = "CoreMaxIDARM")
  CORE_MAX_ID_ARM,
  @Case(value = 4163, spelling = "WarpIDARM")
  WARP_ID_ARM,
  @Case(value = 4164, spelling = "WarpMaxIDARM")
  WARP_MAX_ID_ARM,
  @Case(value = 4416, spelling = "SubgroupEqMask", formerSpellings = "SubgroupEqMaskKHR")
  SUBGROUP_EQ_MASK,
  @Case(value = 4417, spelling = "SubgroupGeMask", formerSpellings = "SubgroupGeMaskKHR")
  SUBGROUP_GE_MASK,
  @Case(value = 4418, spelling = "SubgroupGtMask", formerSpellings = "SubgroupGtMaskKHR")
  SUBGROUP_GT_MASK,
  @Case(value = 4419, spelling = "SubgroupLeMask", formerSpellings = "SubgroupLeMaskKHR")
  SUBGROUP_LE_MASK,
  @Case(value = 4420, spelling = "SubgroupLtMask", formerSpellings = "SubgroupLtMaskKHR")
  SUBGROUP_LT_MASK,
  @Case(value = 4424, spelling = "BaseVertex")
  BASE_VERTEX,
  @Case(value = 4425, spelling = "BaseInstance")
  BASE_INSTANCE,
  @Case(value = 4426, spelling = "DrawIndex")
  DRAW_INDEX,
  @Case(value = 4432, spelling = "PrimitiveShadingRateKHR")
  PRIMITIVE_SHADING_RATE_KHR,
  @Case(value = 4438, spelling = "DeviceIndex")
  DEVICE_INDEX,
  @Case(value = 4440, spelling = "ViewIndex")
  VIEW_INDEX,
  @Case(value = 4444, spelling = "ShadingRateKHR")
  SHADING_RATE_KHR,
  @Case(value = 4492, spelling = "TileOffsetQCOM")
  TILE_OFFSET_QCOM,
  @Case(value = 4493, spelling = "TileDimensionQCOM")
  TILE_DIMENSION_QCOM,
  @Case(value = 4494, spelling = "TileApronSizeQCOM")
  TILE_APRON_SIZE_QCOM,
  @Case(value = 4992, spelling = "BaryCoordNoPerspAMD")
  BARY_COORD_NO_PERSP_AMD,
  @Case(value = 4993, spelling = "BaryCoordNoPerspCentroidAMD")
  BARY_COORD_NO_PERSP_CENTROID_AMD,
  @Case(value = 4994, spelling = "BaryCoordNoPerspSampleAMD")
  BARY_COORD_NO_PERSP_SAMPLE_AMD,
  @Case(value = 4995, spelling = "BaryCoordSmoothAMD")
  BARY_COORD_SMOOTH_AMD,
  @Case(value = 4996, spelling = "BaryCoordSmoothCentroidAMD")
  BARY_COORD_SMOOTH_CENTROID_AMD,
  @Case(value = 4997, spelling = "BaryCoordSmoothSampleAMD")
  BARY_COORD_SMOOTH_SAMPLE_AMD,
  @Case(value = 4998, spelling = "BaryCoordPullModelAMD")
  BARY_COORD_PULL_MODEL_AMD,
  @Case(value = 5014, spelling = "FragStencilRefEXT")
  FRAG_STENCIL_REF_EXT,
  @Case(value = 5021, spelling = "RemainingRecursionLevelsAMDX")
  REMAINING_RECURSION_LEVELS_AMDX,
  @Case(value = 5073, spelling = "ShaderIndexAMDX")
  SHADER_INDEX_AMDX,
  @Case(value = 5122, spelling = "SamplerHeapEXT")
  SAMPLER_HEAP_EXT,
  @Case(value = 5123, spelling = "ResourceHeapEXT")
  RESOURCE_HEAP_EXT,
  @Case(value = 5253, spelling = "ViewportMaskNV")
  VIEWPORT_MASK_NV,
  @Case(value = 5257, spelling = "SecondaryPositionNV")
  SECONDARY_POSITION_NV,
  @Case(value = 5258, spelling = "SecondaryViewportMaskNV")
  SECONDARY_VIEWPORT_MASK_NV,
  @Case(value = 5261, spelling = "PositionPerViewNV")
  POSITION_PER_VIEW_NV,
  @Case(value = 5262, spelling = "ViewportMaskPerViewNV")
  VIEWPORT_MASK_PER_VIEW_NV,
  @Case(value = 5264, spelling = "FullyCoveredEXT")
  FULLY_COVERED_EXT,
  @Case(value = 5274, spelling = "TaskCountNV")
  TASK_COUNT_NV,
  @Case(value = 5275, spelling = "PrimitiveCountNV")
  PRIMITIVE_COUNT_NV,
  @Case(value = 5276, spelling = "PrimitiveIndicesNV")
  PRIMITIVE_INDICES_NV,
  @Case(value = 5277, spelling = "ClipDistancePerViewNV")
  CLIP_DISTANCE_PER_VIEW_NV,
  @Case(value = 5278, spelling = "CullDistancePerViewNV")
  CULL_DISTANCE_PER_VIEW_NV,
  @Case(value = 5279, spelling = "LayerPerViewNV")
  LAYER_PER_VIEW_NV,
  @Case(value = 5280, spelling = "MeshViewCountNV")
  MESH_VIEW_COUNT_NV,
  @Case(value = 5281, spelling = "MeshViewIndicesNV")
  MESH_VIEW_INDICES_NV,
  @Case(value = 5286, spelling = "BaryCoordKHR", formerSpellings = "BaryCoordNV")
  BARY_COORD_KHR,
  @Case(value = 5287, spelling = "BaryCoordNoPerspKHR", formerSpellings = "BaryCoordNoPerspNV")
  BARY_COORD_NO_PERSP_KHR,
  @Case(value = 5292, spelling = "FragSizeEXT", formerSpellings = "FragmentSizeNV")
  FRAG_SIZE_EXT,
  @Case(
      value = 5293,
      spelling = "FragInvocationCountEXT",
      formerSpellings = "InvocationsPerPixelNV")
  FRAG_INVOCATION_COUNT_EXT,
  @Case(value = 5294, spelling = "PrimitivePointIndicesEXT")
  PRIMITIVE_POINT_INDICES_EXT,
  @Case(value = 5295, spelling = "PrimitiveLineIndicesEXT")
  PRIMITIVE_LINE_INDICES_EXT,
  @Case(value = 5296, spelling = "PrimitiveTriangleIndicesEXT")
  PRIMITIVE_TRIANGLE_INDICES_EXT,
  @Case(value = 5299, spelling = "CullPrimitiveEXT")
  CULL_PRIMITIVE_EXT,
  @Case(value = 5319, spelling = "LaunchIdKHR", formerSpellings = "LaunchIdNV")
  LAUNCH_ID_KHR,
  @Case(value = 5320, spelling = "LaunchSizeKHR", formerSpellings = "LaunchSizeNV")
  LAUNCH_SIZE_KHR,
  @Case(value = 5321, spelling = "WorldRayOriginKHR", formerSpellings = "WorldRayOriginNV")
  WORLD_RAY_ORIGIN_KHR,
  @Case(value = 5322, spelling = "WorldRayDirectionKHR", formerSpellings = "WorldRayDirectionNV")
  WORLD_RAY_DIRECTION_KHR,
  @Case(value = 5323, spelling = "ObjectRayOriginKHR", formerSpellings = "ObjectRayOriginNV")
  OBJECT_RAY_ORIGIN_KHR,
  @Case(value = 5324, spelling = "ObjectRayDirectionKHR", formerSpellings = "ObjectRayDirectionNV")
  OBJECT_RAY_DIRECTION_KHR,
  @Case(value = 5325, spelling = "RayTminKHR", formerSpellings = "RayTminNV")
  RAY_TMIN_KHR,
  @Case(value = 5326, spelling = "RayTmaxKHR", formerSpellings = "RayTmaxNV")
  RAY_TMAX_KHR,
  @Case(
      value = 5327,
      spelling = "InstanceCustomIndexKHR",
      formerSpellings = "InstanceCustomIndexNV")
  INSTANCE_CUSTOM_INDEX_KHR,
  @Case(value = 5330, spelling = "ObjectToWorldKHR", formerSpellings = "ObjectToWorldNV")
  OBJECT_TO_WORLD_KHR,
  @Case(value = 5331, spelling = "WorldToObjectKHR", formerSpellings = "WorldToObjectNV")
  WORLD_TO_OBJECT_KHR,
  @Case(value = 5332, spelling = "HitTNV")
  HIT_T_NV,
  @Case(value = 5333, spelling = "HitKindKHR", formerSpellings = "HitKindNV")
  HIT_KIND_KHR,
  @Case(value = 5334, spelling = "CurrentRayTimeNV")
  CURRENT_RAY_TIME_NV,
  @Case(value = 5335, spelling = "HitTriangleVertexPositionsKHR")
  HIT_TRIANGLE_VERTEX_POSITIONS_KHR,
  @Case(value = 5337, spelling = "HitMicroTriangleVertexPositionsNV")
  HIT_MICRO_TRIANGLE_VERTEX_POSITIONS_NV,
  @Case(value = 5344, spelling = "HitMicroTriangleVertexBarycentricsNV")
  HIT_MICRO_TRIANGLE_VERTEX_BARYCENTRICS_NV,
  @Case(value = 5351, spelling = "IncomingRayFlagsKHR", formerSpellings = "IncomingRayFlagsNV")
  INCOMING_RAY_FLAGS_KHR,
  @Case(value = 5352, spelling = "RayGeometryIndexKHR")
  RAY_GEOMETRY_INDEX_KHR,
  @Case(value = 5359, spelling = "HitIsSphereNV")
  HIT_IS_SPHERE_NV,
  @Case(value = 5360, spelling = "HitIsLSSNV")
  HIT_IS_LSS_NV,
  @Case(value = 5361, spelling = "HitSpherePositionNV")
  HIT_SPHERE_POSITION_NV,
  @Case(value = 5374, spelling = "WarpsPerSMNV")
  WARPS_PER_SM_NV,
  @Case(value = 5375, spelling = "SMCountNV")
  SM_COUNT_NV,
  @Case(value = 5376, spelling = "WarpIDNV")
  WARP_ID_NV,
  @Case(value = 5377, spelling = "SMIDNV")
  SMID_NV,
  @Case(value = 5396, spelling = "HitLSSPositionsNV")
  HIT_LSS_POSITIONS_NV,
  @Case(value = 5405, spelling = "HitKindFrontFacingMicroTriangleNV")
  HIT_KIND_FRONT_FACING_MICRO_TRIANGLE_NV,
  @Case(value = 5406, spelling = "HitKindBackFacingMicroTriangleNV")
  HIT_KIND_BACK_FACING_MICRO_TRIANGLE_NV,
  @Case(value = 5420, spelling = "HitSphereRadiusNV")
  HIT_SPHERE_RADIUS_NV,
  @Case(value = 5421, spelling = "HitLSSRadiiNV")
  HIT_LSS_RADII_NV,
  @Case(value = 5436, spelling = "ClusterIDNV")
  CLUSTER_ID_NV,
  @Case(value = 6021, spelling = "CullMaskKHR")
  CULL_MASK_KHR;

  @Override
  public Availability availability() {
    return switch (this) {
      case POSITION,
          POINT_SIZE,
          VERTEX_ID,
          INSTANCE_ID,
          FRAG_COORD,
          POINT_COORD,
          FRONT_FACING,
          SAMPLE_MASK,
          FRAG_DEPTH,
          HELPER_INVOCATION,
          VERTEX_INDEX,
          INSTANCE_INDEX ->
          Availability.of(Capability.SHADER);
      case CLIP_DISTANCE -> Availability.of(Capability.CLIP_DISTANCE);
      case CULL_DISTANCE -> Availability.of(Capability.CULL_DISTANCE);
      case PRIMITIVE_ID ->
          Availability.of(
              Capability.GEOMETRY,
              Capability.TESSELLATION,
              Capability.RAY_TRACING_NV,
              Capability.RAY_TRACING_KHR,
              Capability.MESH_SHADING_NV,
              Capability.MESH_SHADING_EXT);
      case INVOCATION_ID -> Availability.of(Capability.GEOMETRY, Capability.TESSELLATION);
      case LAYER ->
          Availability.of(
              Capability.GEOMETRY,
              Capability.SHADER_LAYER,
              Capability.SHADER_VIEWPORT_INDEX_LAYER_EXT,
              Capability.MESH_SHADING_NV,
              Capability.MESH_SHADING_EXT);
      case VIEWPORT_INDEX ->
          Availability.of(
              Capability.MULTI_VIEWPORT,
              Capability.SHADER_VIEWPORT_INDEX,
              Capability.SHADER_VIEWPORT_INDEX_LAYER_EXT,
              Capability.MESH_SHADING_NV,
              Capability.MESH_SHADING_EXT);
      case TESS_LEVEL_OUTER, TESS_LEVEL_INNER, TESS_COORD, PATCH_VERTICES ->
          Availability.of(Capability.TESSELLATION);
      case SAMPLE_ID, SAMPLE_POSITION -> Availability.of(Capability.SAMPLE_RATE_SHADING);
      case WORK_DIM,
          GLOBAL_SIZE,
          ENQUEUED_WORKGROUP_SIZE,
          GLOBAL_OFFSET,
          GLOBAL_LINEAR_ID,
          SUBGROUP_MAX_SIZE,
          NUM_ENQUEUED_SUBGROUPS ->
          Availability.of(Capability.KERNEL);
      case SUBGROUP_SIZE, SUBGROUP_LOCAL_INVOCATION_ID ->
          Availability.of(
              Capability.KERNEL, Capability.GROUP_NON_UNIFORM, Capability.SUBGROUP_BALLOT_KHR);
      case NUM_SUBGROUPS, SUBGROUP_ID ->
          Availability.of(Capability.KERNEL, Capability.GROUP_NON_UNIFORM);
      case CORE_ID_ARM, CORE_COUNT_ARM, CORE_MAX_ID_ARM, WARP_ID_ARM, WARP_MAX_ID_ARM ->
          Availability.of(Capability.CORE_BUILTINS_ARM);
      case SUBGROUP_EQ_MASK,
          SUBGROUP_GE_MASK,
          SUBGROUP_GT_MASK,
          SUBGROUP_LE_MASK,
          SUBGROUP_LT_MASK ->
          Availability.of(Capability.SUBGROUP_BALLOT_KHR, Capability.GROUP_NON_UNIFORM_BALLOT)
              .since(Version.V1_3)
              .through(Extension.SPV_KHR_SHADER_BALLOT);
      case BASE_VERTEX, BASE_INSTANCE ->
          Availability.of(Capability.DRAW_PARAMETERS)
              .since(Version.V1_3)
              .through(Extension.SPV_KHR_SHADER_DRAW_PARAMETERS);
      case DRAW_INDEX ->
          Availability.of(
                  Capability.DRAW_PARAMETERS,
                  Capability.MESH_SHADING_NV,
                  Capability.MESH_SHADING_EXT)
              .since(Version.V1_3)
              .through(
                  Extension.SPV_KHR_SHADER_DRAW_PARAMETERS,
                  Extension.SPV_NV_MESH_SHADER,
                  Extension.SPV_EXT_MESH_SHADER);
      case PRIMITIVE_SHADING_RATE_KHR, SHADING_RATE_KHR ->
          Availability.of(Capability.FRAGMENT_SHADING_RATE_KHR)
              .through(Extension.SPV_KHR_FRAGMENT_SHADING_RATE);
      case DEVICE_INDEX ->
          Availability.of(Capability.DEVICE_GROUP)
              .since(Version.V1_3)
              .through(Extension.SPV_KHR_DEVICE_GROUP);
      case VIEW_INDEX ->
          Availability.of(Capability.MULTI_VIEW)
              .since(Version.V1_3)
              .through(Extension.SPV_KHR_MULTIVIEW);
      case TILE_OFFSET_QCOM, TILE_DIMENSION_QCOM, TILE_APRON_SIZE_QCOM ->
          Availability.of(Capability.TILE_SHADING_QCOM);
      case BARY_COORD_NO_PERSP_AMD,
          BARY_COORD_NO_PERSP_CENTROID_AMD,
          BARY_COORD_NO_PERSP_SAMPLE_AMD,
          BARY_COORD_SMOOTH_AMD,
          BARY_COORD_SMOOTH_CENTROID_AMD,
          BARY_COORD_SMOOTH_SAMPLE_AMD,
          BARY_COORD_PULL_MODEL_AMD ->
          Availability.ALWAYS.through(Extension.SPV_AMD_SHADER_EXPLICIT_VERTEX_PARAMETER);
      case FRAG_STENCIL_REF_EXT ->
          Availability.of(Capability.STENCIL_EXPORT_EXT)
              .through(Extension.SPV_EXT_SHADER_STENCIL_EXPORT);
      case REMAINING_RECURSION_LEVELS_AMDX, SHADER_INDEX_AMDX ->
          Availability.of(Capability.SHADER_ENQUEUE_AMDX);
      case SAMPLER_HEAP_EXT, RESOURCE_HEAP_EXT -> Availability.of(Capability.DESCRIPTOR_HEAP_EXT);
      case VIEWPORT_MASK_NV ->
          Availability.of(Capability.SHADER_VIEWPORT_MASK_NV, Capability.MESH_SHADING_NV)
              .through(Extension.SPV_NV_VIEWPORT_ARRAY2, Extension.SPV_NV_MESH_SHADER);
      case SECONDARY_POSITION_NV, SECONDARY_VIEWPORT_MASK_NV ->
          Availability.of(Capability.SHADER_STEREO_VIEW_NV)
              .through(Extension.SPV_NV_STEREO_VIEW_RENDERING);
      case POSITION_PER_VIEW_NV, VIEWPORT_MASK_PER_VIEW_NV ->
          Availability.of(Capability.PER_VIEW_ATTRIBUTES_NV, Capability.MESH_SHADING_NV)
              .through(
                  Extension.SPV_NVX_MULTIVIEW_PER_VIEW_ATTRIBUTES, Extension.SPV_NV_MESH_SHADER);
      case FULLY_COVERED_EXT ->
          Availability.of(Capability.FRAGMENT_FULLY_COVERED_EXT)
              .through(Extension.SPV_EXT_FRAGMENT_FULLY_COVERED);
      case TASK_COUNT_NV,
          PRIMITIVE_COUNT_NV,
          PRIMITIVE_INDICES_NV,
          CLIP_DISTANCE_PER_VIEW_NV,
          CULL_DISTANCE_PER_VIEW_NV,
          LAYER_PER_VIEW_NV,
          MESH_VIEW_COUNT_NV,
          MESH_VIEW_INDICES_NV ->
          Availability.of(Capability.MESH_SHADING_NV).through(Extension.SPV_NV_MESH_SHADER);
      case BARY_COORD_KHR, BARY_COORD_NO_PERSP_KHR ->
          Availability.of(Capability.FRAGMENT_BARYCENTRIC_KHR)
              .through(
                  Extension.SPV_NV_FRAGMENT_SHADER_BARYCENTRIC,
                  Extension.SPV_KHR_FRAGMENT_SHADER_BARYCENTRIC);
      case FRAG_SIZE_EXT, FRAG_INVOCATION_COUNT_EXT ->
          Availability.of(Capability.FRAGMENT_DENSITY_EXT)
              .through(
                  Extension.SPV_EXT_FRAGMENT_INVOCATION_DENSITY, Extension.SPV_NV_SHADING_RATE);
      case PRIMITIVE_POINT_INDICES_EXT,
          PRIMITIVE_LINE_INDICES_EXT,
          PRIMITIVE_TRIANGLE_INDICES_EXT,
          CULL_PRIMITIVE_EXT ->
          Availability.of(Capability.MESH_SHADING_EXT).through(Extension.SPV_EXT_MESH_SHADER);
      case LAUNCH_ID_KHR,
          LAUNCH_SIZE_KHR,
          WORLD_RAY_ORIGIN_KHR,
          WORLD_RAY_DIRECTION_KHR,
          OBJECT_RAY_ORIGIN_KHR,
          OBJECT_RAY_DIRECTION_KHR,
          RAY_TMIN_KHR,
          RAY_TMAX_KHR,
          INSTANCE_CUSTOM_INDEX_KHR,
          OBJECT_TO_WORLD_KHR,
          WORLD_TO_OBJECT_KHR,
          HIT_KIND_KHR,
          INCOMING_RAY_FLAGS_KHR ->
          Availability.of(Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR)
              .through(Extension.SPV_NV_RAY_TRACING, Extension.SPV_KHR_RAY_TRACING);
      case HIT_T_NV ->
          Availability.of(Capability.RAY_TRACING_NV).through(Extension.SPV_NV_RAY_TRACING);
      case CURRENT_RAY_TIME_NV ->
          Availability.of(Capability.RAY_TRACING_MOTION_BLUR_NV)
              .through(Extension.SPV_NV_RAY_TRACING_MOTION_BLUR);
      case HIT_TRIANGLE_VERTEX_POSITIONS_KHR ->
          Availability.of(Capability.RAY_TRACING_POSITION_FETCH_KHR);
      case HIT_MICRO_TRIANGLE_VERTEX_POSITIONS_NV,
          HIT_MICRO_TRIANGLE_VERTEX_BARYCENTRICS_NV,
          HIT_KIND_FRONT_FACING_MICRO_TRIANGLE_NV,
          HIT_KIND_BACK_FACING_MICRO_TRIANGLE_NV ->
          Availability.of(Capability.RAY_TRACING_DISPLACEMENT_MICROMAP_NV);
      case RAY_GEOMETRY_INDEX_KHR ->
          Availability.of(Capability.RAY_TRACING_KHR).through(Extension.SPV_KHR_RAY_TRACING);
      case HIT_IS_SPHERE_NV, HIT_SPHERE_POSITION_NV, HIT_SPHERE_RADIUS_NV ->
          Availability.of(Capability.RAY_TRACING_SPHERES_GEOMETRY_NV)
              .through(Extension.SPV_NV_LINEAR_SWEPT_SPHERES);
      case HIT_IS_LSS_NV, HIT_LSS_POSITIONS_NV, HIT_LSS_RADII_NV ->
          Availability.of(Capability.RAY_TRACING_LINEAR_SWEPT_SPHERES_GEOMETRY_NV)
              .through(Extension.SPV_NV_LINEAR_SWEPT_SPHERES);
      case WARPS_PER_SM_NV, SM_COUNT_NV, WARP_ID_NV, SMID_NV ->
          Availability.of(Capability.SHADER_SM_BUILTINS_NV)
              .through(Extension.SPV_NV_SHADER_SM_BUILTINS);
      case CLUSTER_ID_NV ->
          Availability.of(Capability.RAY_TRACING_CLUSTER_ACCELERATION_STRUCTURE_NV)
              .through(Extension.SPV_NV_CLUSTER_ACCELERATION_STRUCTURE);
      case CULL_MASK_KHR ->
          Availability.of(Capability.RAY_CULL_MASK_KHR).through(Extension.SPV_KHR_RAY_CULL_MASK);
      default -> Availability.ALWAYS;
    };
  }
}
