package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Availability;
import java.util.List;

/** A setting of an entry point. */
@EnumDef(name = "execution_mode")
public enum ExecutionMode implements Enumerant {
  @Case(value = 0, spelling = "Invocations")
  INVOCATIONS,
  @Case(value = 1, spelling = "SpacingEqual")
  SPACING_EQUAL,
  @Case(value = 2, spelling = "SpacingFractionalEven")
  SPACING_FRACTIONAL_EVEN,
  @Case(value = 3, spelling = "SpacingFractionalOdd")
  SPACING_FRACTIONAL_ODD,
  @Case(value = 4, spelling = "VertexOrderCw")
  VERTEX_ORDER_CW,
  @Case(value = 5, spelling = "VertexOrderCcw")
  VERTEX_ORDER_CCW,
  @Case(value = 6, spelling = "PixelCenterInteger")
  PIXEL_CENTER_INTEGER,
  @Case(value = 7, spelling = "OriginUpperLeft")
  ORIGIN_UPPER_LEFT,
  @Case(value = 8, spelling = "OriginLowerLeft")
  ORIGIN_LOWER_LEFT,
  @Case(value = 9, spelling = "EarlyFragmentTests")
  EARLY_FRAGMENT_TESTS,
  @Case(value = 10, spelling = "PointMode")
  POINT_MODE,
  @Case(value = 11, spelling = "Xfb")
  XFB,
  @Case(value = 12, spelling = "DepthReplacing")
  DEPTH_REPLACING,
  @Case(value = 14, spelling = "DepthGreater")
  DEPTH_GREATER,
  @Case(value = 15, spelling = "DepthLess")
  DEPTH_LESS,
  @Case(value = 16, spelling = "DepthUnchanged")
  DEPTH_UNCHANGED,
  @Case(value = 17, spelling = "LocalSize")
  LOCAL_SIZE,
  @Case(value = 18, spelling = "LocalSizeHint")
  LOCAL_SIZE_HINT,
  @Case(value = 19, spelling = "InputPoints")
  INPUT_POINTS,
  @Case(value = 20, spelling = "InputLines")
  INPUT_LINES,
  @Case(value = 21, spelling = "InputLinesAdjacency")
  INPUT_LINES_ADJACENCY,
  @Case(value = 22, spelling = "Triangles")
  TRIANGLES,
  @Case(value = 23, spelling = "InputTrianglesAdjacency")
  INPUT_TRIANGLES_ADJACENCY,
  @Case(value = 24, spelling = "Quads")
  QUADS,
  @Case(value = 25, spelling = "Isolines")
  ISOLINES,
  @Case(value = 26, spelling = "OutputVertices")
  OUTPUT_VERTICES,
  @Case(value = 27, spelling = "OutputPoints")
  OUTPUT_POINTS,
  @Case(value = 28, spelling = "OutputLineStrip")
  OUTPUT_LINE_STRIP,
  @Case(value = 29, spelling = "OutputTriangleStrip")
  OUTPUT_TRIANGLE_STRIP,
  @Case(value = 30, spelling = "VecTypeHint")
  VEC_TYPE_HINT,
  @Case(value = 31, spelling = "ContractionOff")
  CONTRACTION_OFF,
  @Case(value = 33, spelling = "Initializer")
  INITIALIZER,
  @Case(value = 34, spelling = "Finalizer")
  FINALIZER,
  @Case(value = 35, spelling = "SubgroupSize")
  SUBGROUP_SIZE,
  @Case(value = 36, spelling = "SubgroupsPerWorkgroup")
  SUBGROUPS_PER_WORKGROUP,
  @Case(value = 37, spelling = "SubgroupsPerWorkgroupId")
  SUBGROUPS_PER_WORKGROUP_ID,
  @Case(value = 38, spelling = "LocalSizeId")
  LOCAL_SIZE_ID,
  @Case(value = 39, spelling = "LocalSizeHintId")
  LOCAL_SIZE_HINT_ID,
  @Case(value = 4169, spelling = "NonCoherentColorAttachmentReadEXT")
  NON_COHERENT_COLOR_ATTACHMENT_READ_EXT,
  @Case(value = 4170, spelling = "NonCoherentDepthAttachmentReadEXT")
  NON_COHERENT_DEPTH_ATTACHMENT_READ_EXT,
  @Case(value = 4171, spelling = "NonCoherentStencilAttachmentReadEXT")
  NON_COHERENT_STENCIL_ATTACHMENT_READ_EXT,
  @Case(value = 4421, spelling = "SubgroupUniformControlFlowKHR")
  SUBGROUP_UNIFORM_CONTROL_FLOW_KHR,
  @Case(value = 4446, spelling = "PostDepthCoverage")
  POST_DEPTH_COVERAGE,
  @Case(value = 4459, spelling = "DenormPreserve")
  DENORM_PRESERVE,
  @Case(value = 4460, spelling = "DenormFlushToZero")
  DENORM_FLUSH_TO_ZERO,
  @Case(value = 4461, spelling = "SignedZeroInfNanPreserve")
  SIGNED_ZERO_INF_NAN_PRESERVE,
  @Case(value = 4462, spelling = "RoundingModeRTE")
  ROUNDING_MODE_RTE,
  @Case(value = 4463, spelling = "RoundingModeRTZ")
  ROUNDING_MODE_RTZ,
  @Case(value = 4489, spelling = "NonCoherentTileAttachmentReadQCOM")
  NON_COHERENT_TILE_ATTACHMENT_READ_QCOM,
  @Case(value = 4490, spelling = "TileShadingRateQCOM")
  TILE_SHADING_RATE_QCOM,
  @Case(value = 5017, spelling = "EarlyAndLateFragmentTestsAMD")
  EARLY_AND_LATE_FRAGMENT_TESTS_AMD,
  @Case(value = 5027, spelling = "StencilRefReplacingEXT")
  STENCIL_REF_REPLACING_EXT,
  @Case(value = 5069, spelling = "CoalescingAMDX")
  COALESCING_AMDX,
  @Case(value = 5070, spelling = "IsApiEntryAMDX")
  IS_API_ENTRY_AMDX,
  @Case(value = 5071, spelling = "MaxNodeRecursionAMDX")
  MAX_NODE_RECURSION_AMDX,
  @Case(value = 5072, spelling = "StaticNumWorkgroupsAMDX")
  STATIC_NUM_WORKGROUPS_AMDX,
  @Case(value = 5073, spelling = "ShaderIndexAMDX")
  SHADER_INDEX_AMDX,
  @Case(value = 5077, spelling = "MaxNumWorkgroupsAMDX")
  MAX_NUM_WORKGROUPS_AMDX,
  @Case(value = 5079, spelling = "StencilRefUnchangedFrontAMD")
  STENCIL_REF_UNCHANGED_FRONT_AMD,
  @Case(value = 5080, spelling = "StencilRefGreaterFrontAMD")
  STENCIL_REF_GREATER_FRONT_AMD,
  @Case(value = 5081, spelling = "StencilRefLessFrontAMD")
  STENCIL_REF_LESS_FRONT_AMD,
  @Case(value = 5082, spelling = "StencilRefUnchangedBackAMD")
  STENCIL_REF_UNCHANGED_BACK_AMD,
  @Case(value = 5083, spelling = "StencilRefGreaterBackAMD")
  STENCIL_REF_GREATER_BACK_AMD,
  @Case(value = 5084, spelling = "StencilRefLessBackAMD")
  STENCIL_REF_LESS_BACK_AMD,
  @Case(value = 5088, spelling = "QuadDerivativesKHR")
  QUAD_DERIVATIVES_KHR,
  @Case(value = 5089, spelling = "RequireFullQuadsKHR")
  REQUIRE_FULL_QUADS_KHR,
  @Case(value = 5102, spelling = "SharesInputWithAMDX")
  SHARES_INPUT_WITH_AMDX,
  @Case(value = 5157, spelling = "ArithmeticPoisonKHR")
  ARITHMETIC_POISON_KHR,
  @Case(value = 5269, spelling = "OutputLinesEXT", formerSpellings = "OutputLinesNV")
  OUTPUT_LINES_EXT,
  @Case(value = 5270, spelling = "OutputPrimitivesEXT", formerSpellings = "OutputPrimitivesNV")
  OUTPUT_PRIMITIVES_EXT,
  @Case(
      value = 5289,
      spelling = "DerivativeGroupQuadsNV",
      formerSpellings = "DerivativeGroupQuadsKHR")
  DERIVATIVE_GROUP_QUADS_KHR,
  @Case(
      value = 5290,
      spelling = "DerivativeGroupLinearNV",
      formerSpellings = "DerivativeGroupLinearKHR")
  DERIVATIVE_GROUP_LINEAR_KHR,
  @Case(value = 5298, spelling = "OutputTrianglesEXT", formerSpellings = "OutputTrianglesNV")
  OUTPUT_TRIANGLES_EXT,
  @Case(value = 5366, spelling = "PixelInterlockOrderedEXT")
  PIXEL_INTERLOCK_ORDERED_EXT,
  @Case(value = 5367, spelling = "PixelInterlockUnorderedEXT")
  PIXEL_INTERLOCK_UNORDERED_EXT,
  @Case(value = 5368, spelling = "SampleInterlockOrderedEXT")
  SAMPLE_INTERLOCK_ORDERED_EXT,
  @Case(value = 5369, spelling = "SampleInterlockUnorderedEXT")
  SAMPLE_INTERLOCK_UNORDERED_EXT,
  @Case(value = 5370, spelling = "ShadingRateInterlockOrderedEXT")
  SHADING_RATE_INTERLOCK_ORDERED_EXT,
  @Case(value = 5371, spelling = "ShadingRateInterlockUnorderedEXT")
  SHADING_RATE_INTERLOCK_UNORDERED_EXT,
  @Case(value = 5427, spelling = "Shader64BitIndexingEXT")
  SHADER_64_BIT_INDEXING_EXT,
  @Case(value = 5618, spelling = "SharedLocalMemorySizeINTEL")
  SHARED_LOCAL_MEMORY_SIZE_INTEL,
  @Case(value = 5620, spelling = "RoundingModeRTPINTEL")
  ROUNDING_MODE_RTP_INTEL,
  @Case(value = 5621, spelling = "RoundingModeRTNINTEL")
  ROUNDING_MODE_RTN_INTEL,
  @Case(value = 5622, spelling = "FloatingPointModeALTINTEL")
  FLOATING_POINT_MODE_ALT_INTEL,
  @Case(value = 5623, spelling = "FloatingPointModeIEEEINTEL")
  FLOATING_POINT_MODE_IEEE_INTEL,
  @Case(value = 5893, spelling = "MaxWorkgroupSizeINTEL")
  MAX_WORKGROUP_SIZE_INTEL,
  @Case(value = 5894, spelling = "MaxWorkDimINTEL")
  MAX_WORK_DIM_INTEL,
  @Case(value = 5895, spelling = "NoGlobalOffsetINTEL")
  NO_GLOBAL_OFFSET_INTEL,
  @Case(value = 5896, spelling = "NumSIMDWorkitemsINTEL")
  NUM_SIMD_WORKITEMS_INTEL,
  @Case(value = 5903, spelling = "SchedulerTargetFmaxMhzINTEL")
  SCHEDULER_TARGET_FMAX_MHZ_INTEL,
  @Case(value = 6023, spelling = "MaximallyReconvergesKHR")
  MAXIMALLY_RECONVERGES_KHR,
  @Case(value = 6028, spelling = "FPFastMathDefault")
  FP_FAST_MATH_DEFAULT,
  @Case(value = 6031, spelling = "OpacityMicromapIdKHR")
  OPACITY_MICROMAP_ID_KHR,
  @Case(value = 6154, spelling = "StreamingInterfaceINTEL")
  STREAMING_INTERFACE_INTEL,
  @Case(value = 6160, spelling = "RegisterMapInterfaceINTEL")
  REGISTER_MAP_INTERFACE_INTEL,
  @Case(value = 6417, spelling = "NamedBarrierCountINTEL")
  NAMED_BARRIER_COUNT_INTEL,
  @Case(value = 6461, spelling = "MaximumRegistersINTEL")
  MAXIMUM_REGISTERS_INTEL,
  @Case(value = 6462, spelling = "MaximumRegistersIdINTEL")
  MAXIMUM_REGISTERS_ID_INTEL,
  @Case(value = 6463, spelling = "NamedMaximumRegistersINTEL")
  NAMED_MAXIMUM_REGISTERS_INTEL;

  @Override
  public List<Parameter> parameters() {
    return switch (this) {
      case INVOCATIONS,
          OUTPUT_VERTICES,
          VEC_TYPE_HINT,
          SUBGROUP_SIZE,
          SUBGROUPS_PER_WORKGROUP,
          DENORM_PRESERVE,
          DENORM_FLUSH_TO_ZERO,
          SIGNED_ZERO_INF_NAN_PRESERVE,
          ROUNDING_MODE_RTE,
          ROUNDING_MODE_RTZ,
          OUTPUT_PRIMITIVES_EXT,
          SHARED_LOCAL_MEMORY_SIZE_INTEL,
          ROUNDING_MODE_RTP_INTEL,
          ROUNDING_MODE_RTN_INTEL,
          FLOATING_POINT_MODE_ALT_INTEL,
          FLOATING_POINT_MODE_IEEE_INTEL,
          MAX_WORK_DIM_INTEL,
          NUM_SIMD_WORKITEMS_INTEL,
          SCHEDULER_TARGET_FMAX_MHZ_INTEL,
          STREAMING_INTERFACE_INTEL,
          REGISTER_MAP_INTERFACE_INTEL,
          NAMED_BARRIER_COUNT_INTEL,
          MAXIMUM_REGISTERS_INTEL ->
          List.of(Parameter.INTEGER);
      case LOCAL_SIZE, LOCAL_SIZE_HINT, TILE_SHADING_RATE_QCOM, MAX_WORKGROUP_SIZE_INTEL ->
          List.of(Parameter.INTEGER, Parameter.INTEGER, Parameter.INTEGER);
      case SUBGROUPS_PER_WORKGROUP_ID,
          IS_API_ENTRY_AMDX,
          MAX_NODE_RECURSION_AMDX,
          SHADER_INDEX_AMDX,
          OPACITY_MICROMAP_ID_KHR,
          MAXIMUM_REGISTERS_ID_INTEL ->
          List.of(Parameter.ID);
      case LOCAL_SIZE_ID, LOCAL_SIZE_HINT_ID, STATIC_NUM_WORKGROUPS_AMDX, MAX_NUM_WORKGROUPS_AMDX ->
          List.of(Parameter.ID, Parameter.ID, Parameter.ID);
      case SHARES_INPUT_WITH_AMDX, FP_FAST_MATH_DEFAULT -> List.of(Parameter.ID, Parameter.ID);
      case NAMED_MAXIMUM_REGISTERS_INTEL ->
          List.of(Parameter.of(SpirvAttributes.namedMaximumNumberOfRegistersKind()));
      default -> List.of();
    };
  }

  @Override
  public Availability availability() {
    return switch (this) {
      case INVOCATIONS,
          INPUT_POINTS,
          INPUT_LINES,
          INPUT_LINES_ADJACENCY,
          INPUT_TRIANGLES_ADJACENCY,
          OUTPUT_LINE_STRIP,
          OUTPUT_TRIANGLE_STRIP ->
          Availability.of(Capability.GEOMETRY);
      case SPACING_EQUAL,
          SPACING_FRACTIONAL_EVEN,
          SPACING_FRACTIONAL_ODD,
          VERTEX_ORDER_CW,
          VERTEX_ORDER_CCW,
          POINT_MODE,
          QUADS,
          ISOLINES ->
          Availability.of(Capability.TESSELLATION);
      case PIXEL_CENTER_INTEGER,
          ORIGIN_UPPER_LEFT,
          ORIGIN_LOWER_LEFT,
          EARLY_FRAGMENT_TESTS,
          DEPTH_REPLACING,
          DEPTH_GREATER,
          DEPTH_LESS,
          DEPTH_UNCHANGED ->
          Availability.of(Capability.SHADER);
      case XFB -> Availability.of(Capability.TRANSFORM_FEEDBACK);
      case LOCAL_SIZE_HINT, VEC_TYPE_HINT, CONTRACTION_OFF -> Availability.of(Capability.KERNEL);
      case TRIANGLES -> Availability.of(Capability.GEOMETRY, Capability.TESSELLATION);
      case OUTPUT_VERTICES ->
          Availability.of(
              Capability.GEOMETRY,
              Capability.TESSELLATION,
              Capability.MESH_SHADING_NV,
              Capability.MESH_SHADING_EXT);
      case OUTPUT_POINTS ->
          Availability.of(
              Capability.GEOMETRY, Capability.MESH_SHADING_NV, Capability.MESH_SHADING_EXT);
      case INITIALIZER, FINALIZER -> Availability.of(Capability.KERNEL).since(Version.V1_1);
      case SUBGROUP_SIZE, SUBGROUPS_PER_WORKGROUP ->
          Availability.of(Capability.SUBGROUP_DISPATCH).since(Version.V1_1);
      case SUBGROUPS_PER_WORKGROUP_ID ->
          Availability.of(Capability.SUBGROUP_DISPATCH).since(Version.V1_2);
      case LOCAL_SIZE_ID -> Availability.ALWAYS.since(Version.V1_2);
      case LOCAL_SIZE_HINT_ID -> Availability.of(Capability.KERNEL).since(Version.V1_2);
      case NON_COHERENT_COLOR_ATTACHMENT_READ_EXT ->
          Availability.of(Capability.TILE_IMAGE_COLOR_READ_ACCESS_EXT);
      case NON_COHERENT_DEPTH_ATTACHMENT_READ_EXT ->
          Availability.of(Capability.TILE_IMAGE_DEPTH_READ_ACCESS_EXT);
      case NON_COHERENT_STENCIL_ATTACHMENT_READ_EXT ->
          Availability.of(Capability.TILE_IMAGE_STENCIL_READ_ACCESS_EXT);
      case SUBGROUP_UNIFORM_CONTROL_FLOW_KHR ->
          Availability.of(Capability.SHADER)
              .through(Extension.SPV_KHR_SUBGROUP_UNIFORM_CONTROL_FLOW);
      case POST_DEPTH_COVERAGE ->
          Availability.of(Capability.SAMPLE_MASK_POST_DEPTH_COVERAGE)
              .through(Extension.SPV_KHR_POST_DEPTH_COVERAGE);
      case DENORM_PRESERVE ->
          Availability.of(Capability.DENORM_PRESERVE)
              .since(Version.V1_4)
              .through(Extension.SPV_KHR_FLOAT_CONTROLS);
      case DENORM_FLUSH_TO_ZERO ->
          Availability.of(Capability.DENORM_FLUSH_TO_ZERO)
              .since(Version.V1_4)
              .through(Extension.SPV_KHR_FLOAT_CONTROLS);
      case SIGNED_ZERO_INF_NAN_PRESERVE ->
          Availability.of(Capability.SIGNED_ZERO_INF_NAN_PRESERVE)
              .since(Version.V1_4)
              .through(Extension.SPV_KHR_FLOAT_CONTROLS);
      case ROUNDING_MODE_RTE ->
          Availability.of(Capability.ROUNDING_MODE_RTE)
              .since(Version.V1_4)
              .through(Extension.SPV_KHR_FLOAT_CONTROLS);
      case ROUNDING_MODE_RTZ ->
          Availability.of(Capability.ROUNDING_MODE_RTZ)
              .since(Version.V1_4)
              .through(Extension.SPV_KHR_FLOAT_CONTROLS);
      case NON_COHERENT_TILE_ATTACHMENT_READ_QCOM, TILE_SHADING_RATE_QCOM ->
          Availability.of(Capability.TILE_SHADING_QCOM);
      case EARLY_AND_LATE_FRAGMENT_TESTS_AMD ->
          Availability.of(Capability.SHADER)
              .through(Extension.SPV_AMD_SHADER_EARLY_AND_LATE_FRAGMENT_TESTS);
      case STENCIL_REF_REPLACING_EXT ->
          Availability.of(Capability.STENCIL_EXPORT_EXT)
              .through(Extension.SPV_EXT_SHADER_STENCIL_EXPORT);
      case COALESCING_AMDX,
          IS_API_ENTRY_AMDX,
          MAX_NODE_RECURSION_AMDX,
          STATIC_NUM_WORKGROUPS_AMDX,
          SHADER_INDEX_AMDX,
          MAX_NUM_WORKGROUPS_AMDX,
          SHARES_INPUT_WITH_AMDX ->
          Availability.of(Capability.SHADER_ENQUEUE_AMDX);
      case STENCIL_REF_UNCHANGED_FRONT_AMD,
          STENCIL_REF_GREATER_FRONT_AMD,
          STENCIL_REF_LESS_FRONT_AMD,
          STENCIL_REF_UNCHANGED_BACK_AMD,
          STENCIL_REF_GREATER_BACK_AMD,
          STENCIL_REF_LESS_BACK_AMD ->
          Availability.of(Capability.STENCIL_EXPORT_EXT)
              .through(
                  Extension.SPV_AMD_SHADER_EARLY_AND_LATE_FRAGMENT_TESTS,
                  Extension.SPV_EXT_SHADER_STENCIL_EXPORT);
      case QUAD_DERIVATIVES_KHR, REQUIRE_FULL_QUADS_KHR ->
          Availability.of(Capability.QUAD_CONTROL_KHR);
      case ARITHMETIC_POISON_KHR -> Availability.of(Capability.POISON_FREEZE_KHR);
      case OUTPUT_LINES_EXT, OUTPUT_PRIMITIVES_EXT, OUTPUT_TRIANGLES_EXT ->
          Availability.of(Capability.MESH_SHADING_NV, Capability.MESH_SHADING_EXT)
              .through(Extension.SPV_NV_MESH_SHADER, Extension.SPV_EXT_MESH_SHADER);
      case DERIVATIVE_GROUP_QUADS_KHR ->
          Availability.of(Capability.COMPUTE_DERIVATIVE_GROUP_QUADS_KHR)
              .through(
                  Extension.SPV_NV_COMPUTE_SHADER_DERIVATIVES,
                  Extension.SPV_KHR_COMPUTE_SHADER_DERIVATIVES);
      case DERIVATIVE_GROUP_LINEAR_KHR ->
          Availability.of(Capability.COMPUTE_DERIVATIVE_GROUP_LINEAR_KHR)
              .through(
                  Extension.SPV_NV_COMPUTE_SHADER_DERIVATIVES,
                  Extension.SPV_KHR_COMPUTE_SHADER_DERIVATIVES);
      case PIXEL_INTERLOCK_ORDERED_EXT, PIXEL_INTERLOCK_UNORDERED_EXT ->
          Availability.of(Capability.FRAGMENT_SHADER_PIXEL_INTERLOCK_EXT)
              .through(Extension.SPV_EXT_FRAGMENT_SHADER_INTERLOCK);
      case SAMPLE_INTERLOCK_ORDERED_EXT, SAMPLE_INTERLOCK_UNORDERED_EXT ->
          Availability.of(Capability.FRAGMENT_SHADER_SAMPLE_INTERLOCK_EXT)
              .through(Extension.SPV_EXT_FRAGMENT_SHADER_INTERLOCK);
      case SHADING_RATE_INTERLOCK_ORDERED_EXT, SHADING_RATE_INTERLOCK_UNORDERED_EXT ->
          Availability.of(Capability.FRAGMENT_SHADER_SHADING_RATE_INTERLOCK_EXT)
              .through(Extension.SPV_EXT_FRAGMENT_SHADER_INTERLOCK);
      case SHADER_64_BIT_INDEXING_EXT -> Availability.of(Capability.SHADER_64_BIT_INDEXING_EXT);
      case SHARED_LOCAL_MEMORY_SIZE_INTEL, NAMED_BARRIER_COUNT_INTEL ->
          Availability.of(Capability.VECTOR_COMPUTE_INTEL);
      case ROUNDING_MODE_RTP_INTEL,
          ROUNDING_MODE_RTN_INTEL,
          FLOATING_POINT_MODE_ALT_INTEL,
          FLOATING_POINT_MODE_IEEE_INTEL ->
          Availability.of(Capability.ROUND_TO_INFINITY_INTEL);
      case MAX_WORKGROUP_SIZE_INTEL, MAX_WORK_DIM_INTEL, NO_GLOBAL_OFFSET_INTEL ->
          Availability.of(Capability.KERNEL_ATTRIBUTES_INTEL)
              .through(Extension.SPV_INTEL_KERNEL_ATTRIBUTES);
      case NUM_SIMD_WORKITEMS_INTEL ->
          Availability.of(Capability.FPGA_KERNEL_ATTRIBUTES_INTEL)
              .through(Extension.SPV_INTEL_KERNEL_ATTRIBUTES);
      case SCHEDULER_TARGET_FMAX_MHZ_INTEL, STREAMING_INTERFACE_INTEL ->
          Availability.of(Capability.FPGA_KERNEL_ATTRIBUTES_INTEL);
      case MAXIMALLY_RECONVERGES_KHR ->
          Availability.of(Capability.SHADER).through(Extension.SPV_KHR_MAXIMAL_RECONVERGENCE);
      case FP_FAST_MATH_DEFAULT -> Availability.of(Capability.FLOAT_CONTROLS2);
      case OPACITY_MICROMAP_ID_KHR ->
          Availability.of(Capability.RAY_TRACING_OPACITY_MICROMAP_EXECUTION_MODE_KHR);
      case REGISTER_MAP_INTERFACE_INTEL ->
          Availability.of(Capability.FPGA_KERNEL_ATTRIBUTESV2_INTEL);
      case MAXIMUM_REGISTERS_INTEL, MAXIMUM_REGISTERS_ID_INTEL, NAMED_MAXIMUM_REGISTERS_INTEL ->
          Availability.of(Capability.REGISTER_LIMITS_INTEL);
      default -> Availability.ALWAYS;
    };
  }
}
