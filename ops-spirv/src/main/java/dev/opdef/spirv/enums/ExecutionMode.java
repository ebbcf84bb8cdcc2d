package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** A setting of an entry point. */
@EnumDef(name = "execution_mode")
public enum ExecutionMode implements Enumerant {
  @Case(value = 0, spelling = "Invocations")
  @Requires(capabilities = Capability.GEOMETRY)
  INVOCATIONS,
  @Case(value = 1, spelling = "SpacingEqual")
  @Requires(capabilities = Capability.TESSELLATION)
  SPACING_EQUAL,
  @Case(value = 2, spelling = "SpacingFractionalEven")
  @Requires(capabilities = Capability.TESSELLATION)
  SPACING_FRACTIONAL_EVEN,
  @Case(value = 3, spelling = "SpacingFractionalOdd")
  @Requires(capabilities = Capability.TESSELLATION)
  SPACING_FRACTIONAL_ODD,
  @Case(value = 4, spelling = "VertexOrderCw")
  @Requires(capabilities = Capability.TESSELLATION)
  VERTEX_ORDER_CW,
  @Case(value = 5, spelling = "VertexOrderCcw")
  @Requires(capabilities = Capability.TESSELLATION)
  VERTEX_ORDER_CCW,
  @Case(value = 6, spelling = "PixelCenterInteger")
  @Requires(capabilities = Capability.SHADER)
  PIXEL_CENTER_INTEGER,
  @Case(value = 7, spelling = "OriginUpperLeft")
  @Requires(capabilities = Capability.SHADER)
  ORIGIN_UPPER_LEFT,
  @Case(value = 8, spelling = "OriginLowerLeft")
  @Requires(capabilities = Capability.SHADER)
  ORIGIN_LOWER_LEFT,
  @Case(value = 9, spelling = "EarlyFragmentTests")
  @Requires(capabilities = Capability.SHADER)
  EARLY_FRAGMENT_TESTS,
  @Case(value = 10, spelling = "PointMode")
  @Requires(capabilities = Capability.TESSELLATION)
  POINT_MODE,
  @Case(value = 11, spelling = "Xfb")
  @Requires(capabilities = Capability.TRANSFORM_FEEDBACK)
  XFB,
  @Case(value = 12, spelling = "DepthReplacing")
  @Requires(capabilities = Capability.SHADER)
  DEPTH_REPLACING,
  @Case(value = 14, spelling = "DepthGreater")
  @Requires(capabilities = Capability.SHADER)
  DEPTH_GREATER,
  @Case(value = 15, spelling = "DepthLess")
  @Requires(capabilities = Capability.SHADER)
  DEPTH_LESS,
  @Case(value = 16, spelling = "DepthUnchanged")
  @Requires(capabilities = Capability.SHADER)
  DEPTH_UNCHANGED,
  @Case(value = 17, spelling = "LocalSize")
  LOCAL_SIZE,
  @Case(value = 18, spelling = "LocalSizeHint")
  @Requires(capabilities = Capability.KERNEL)
  LOCAL_SIZE_HINT,
  @Case(value = 19, spelling = "InputPoints")
  @Requires(capabilities = Capability.GEOMETRY)
  INPUT_POINTS,
  @Case(value = 20, spelling = "InputLines")
  @Requires(capabilities = Capability.GEOMETRY)
  INPUT_LINES,
  @Case(value = 21, spelling = "InputLinesAdjacency")
  @Requires(capabilities = Capability.GEOMETRY)
  INPUT_LINES_ADJACENCY,
  @Case(value = 22, spelling = "Triangles")
  @Requires(capabilities = {Capability.GEOMETRY, Capability.TESSELLATION})
  TRIANGLES,
  @Case(value = 23, spelling = "InputTrianglesAdjacency")
  @Requires(capabilities = Capability.GEOMETRY)
  INPUT_TRIANGLES_ADJACENCY,
  @Case(value = 24, spelling = "Quads")
  @Requires(capabilities = Capability.TESSELLATION)
  QUADS,
  @Case(value = 25, spelling = "Isolines")
  @Requires(capabilities = Capability.TESSELLATION)
  ISOLINES,
  @Case(value = 26, spelling = "OutputVertices")
  @Requires(
      capabilities = {
        Capability.GEOMETRY,
        Capability.TESSELLATION,
        Capability.MESH_SHADING_NV,
        Capability.MESH_SHADING_EXT
      })
  OUTPUT_VERTICES,
  @Case(value = 27, spelling = "OutputPoints")
  @Requires(
      capabilities = {Capability.GEOMETRY, Capability.MESH_SHADING_NV, Capability.MESH_SHADING_EXT})
  OUTPUT_POINTS,
  @Case(value = 28, spelling = "OutputLineStrip")
  @Requires(capabilities = Capability.GEOMETRY)
  OUTPUT_LINE_STRIP,
  @Case(value = 29, spelling = "OutputTriangleStrip")
  @Requires(capabilities = Capability.GEOMETRY)
  OUTPUT_TRIANGLE_STRIP,
  @Case(value = 30, spelling = "VecTypeHint")
  @Requires(capabilities = Capability.KERNEL)
  VEC_TYPE_HINT,
  @Case(value = 31, spelling = "ContractionOff")
  @Requires(capabilities = Capability.KERNEL)
  CONTRACTION_OFF,
  @Case(value = 33, spelling = "Initializer")
  @Requires(capabilities = Capability.KERNEL, since = Version.V1_1)
  INITIALIZER,
  @Case(value = 34, spelling = "Finalizer")
  @Requires(capabilities = Capability.KERNEL, since = Version.V1_1)
  FINALIZER,
  @Case(value = 35, spelling = "SubgroupSize")
  @Requires(capabilities = Capability.SUBGROUP_DISPATCH, since = Version.V1_1)
  SUBGROUP_SIZE,
  @Case(value = 36, spelling = "SubgroupsPerWorkgroup")
  @Requires(capabilities = Capability.SUBGROUP_DISPATCH, since = Version.V1_1)
  SUBGROUPS_PER_WORKGROUP,
  @Case(value = 37, spelling = "SubgroupsPerWorkgroupId")
  @Requires(capabilities = Capability.SUBGROUP_DISPATCH, since = Version.V1_2)
  SUBGROUPS_PER_WORKGROUP_ID,
  @Case(value = 38, spelling = "LocalSizeId")
  @Requires(since = Version.V1_2)
  LOCAL_SIZE_ID,
  @Case(value = 39, spelling = "LocalSizeHintId")
  @Requires(capabilities = Capability.KERNEL, since = Version.V1_2)
  LOCAL_SIZE_HINT_ID,
  @Case(value = 4169, spelling = "NonCoherentColorAttachmentReadEXT")
  @Requires(capabilities = Capability.TILE_IMAGE_COLOR_READ_ACCESS_EXT)
  NON_COHERENT_COLOR_ATTACHMENT_READ_EXT,
  @Case(value = 4170, spelling = "NonCoherentDepthAttachmentReadEXT")
  @Requires(capabilities = Capability.TILE_IMAGE_DEPTH_READ_ACCESS_EXT)
  NON_COHERENT_DEPTH_ATTACHMENT_READ_EXT,
  @Case(value = 4171, spelling = "NonCoherentStencilAttachmentReadEXT")
  @Requires(capabilities = Capability.TILE_IMAGE_STENCIL_READ_ACCESS_EXT)
  NON_COHERENT_STENCIL_ATTACHMENT_READ_EXT,
  @Case(value = 4421, spelling = "SubgroupUniformControlFlowKHR")
  @Requires(
      capabilities = Capability.SHADER,
      extensions = Extension.SPV_KHR_SUBGROUP_UNIFORM_CONTROL_FLOW)
  SUBGROUP_UNIFORM_CONTROL_FLOW_KHR,
  @Case(value = 4446, spelling = "PostDepthCoverage")
  @Requires(
      capabilities = Capability.SAMPLE_MASK_POST_DEPTH_COVERAGE,
      extensions = Extension.SPV_KHR_POST_DEPTH_COVERAGE)
  POST_DEPTH_COVERAGE,
  @Case(value = 4459, spelling = "DenormPreserve")
  @Requires(
      capabilities = Capability.DENORM_PRESERVE,
      extensions = Extension.SPV_KHR_FLOAT_CONTROLS,
      since = Version.V1_4)
  DENORM_PRESERVE,
  @Case(value = 4460, spelling = "DenormFlushToZero")
  @Requires(
      capabilities = Capability.DENORM_FLUSH_TO_ZERO,
      extensions = Extension.SPV_KHR_FLOAT_CONTROLS,
      since = Version.V1_4)
  DENORM_FLUSH_TO_ZERO,
  @Case(value = 4461, spelling = "SignedZeroInfNanPreserve")
  @Requires(
      capabilities = Capability.SIGNED_ZERO_INF_NAN_PRESERVE,
      extensions = Extension.SPV_KHR_FLOAT_CONTROLS,
      since = Version.V1_4)
  SIGNED_ZERO_INF_NAN_PRESERVE,
  @Case(value = 4462, spelling = "RoundingModeRTE")
  @Requires(
      capabilities = Capability.ROUNDING_MODE_RTE,
      extensions = Extension.SPV_KHR_FLOAT_CONTROLS,
      since = Version.V1_4)
  ROUNDING_MODE_RTE,
  @Case(value = 4463, spelling = "RoundingModeRTZ")
  @Requires(
      capabilities = Capability.ROUNDING_MODE_RTZ,
      extensions = Extension.SPV_KHR_FLOAT_CONTROLS,
      since = Version.V1_4)
  ROUNDING_MODE_RTZ,
  @Case(value = 4489, spelling = "NonCoherentTileAttachmentReadQCOM")
  @Requires(capabilities = Capability.TILE_SHADING_QCOM)
  NON_COHERENT_TILE_ATTACHMENT_READ_QCOM,
  @Case(value = 4490, spelling = "TileShadingRateQCOM")
  @Requires(capabilities = Capability.TILE_SHADING_QCOM)
  TILE_SHADING_RATE_QCOM,
  @Case(value = 5017, spelling = "EarlyAndLateFragmentTestsAMD")
  @Requires(
      capabilities = Capability.SHADER,
      extensions = Extension.SPV_AMD_SHADER_EARLY_AND_LATE_FRAGMENT_TESTS)
  EARLY_AND_LATE_FRAGMENT_TESTS_AMD,
  @Case(value = 5027, spelling = "StencilRefReplacingEXT")
  @Requires(
      capabilities = Capability.STENCIL_EXPORT_EXT,
      extensions = Extension.SPV_EXT_SHADER_STENCIL_EXPORT)
  STENCIL_REF_REPLACING_EXT,
  @Case(value = 5069, spelling = "CoalescingAMDX")
  @Requires(capabilities = Capability.SHADER_ENQUEUE_AMDX)
  COALESCING_AMDX,
  @Case(value = 5070, spelling = "IsApiEntryAMDX")
  @Requires(capabilities = Capability.SHADER_ENQUEUE_AMDX)
  IS_API_ENTRY_AMDX,
  @Case(value = 5071, spelling = "MaxNodeRecursionAMDX")
  @Requires(capabilities = Capability.SHADER_ENQUEUE_AMDX)
  MAX_NODE_RECURSION_AMDX,
  @Case(value = 5072, spelling = "StaticNumWorkgroupsAMDX")
  @Requires(capabilities = Capability.SHADER_ENQUEUE_AMDX)
  STATIC_NUM_WORKGROUPS_AMDX,
  @Case(value = 5073, spelling = "ShaderIndexAMDX")
  @Requires(capabilities = Capability.SHADER_ENQUEUE_AMDX)
  SHADER_INDEX_AMDX,
  @Case(value = 5077, spelling = "MaxNumWorkgroupsAMDX")
  @Requires(capabilities = Capability.SHADER_ENQUEUE_AMDX)
  MAX_NUM_WORKGROUPS_AMDX,
  @Case(value = 5079, spelling = "StencilRefUnchangedFrontAMD")
  @Requires(
      capabilities = Capability.STENCIL_EXPORT_EXT,
      extensions = {
        Extension.SPV_AMD_SHADER_EARLY_AND_LATE_FRAGMENT_TESTS,
        Extension.SPV_EXT_SHADER_STENCIL_EXPORT
      })
  STENCIL_REF_UNCHANGED_FRONT_AMD,
  @Case(value = 5080, spelling = "StencilRefGreaterFrontAMD")
  @Requires(
      capabilities = Capability.STENCIL_EXPORT_EXT,
      extensions = {
        Extension.SPV_AMD_SHADER_EARLY_AND_LATE_FRAGMENT_TESTS,
        Extension.SPV_EXT_SHADER_STENCIL_EXPORT
      })
  STENCIL_REF_GREATER_FRONT_AMD,
  @Case(value = 5081, spelling = "StencilRefLessFrontAMD")
  @Requires(
      capabilities = Capability.STENCIL_EXPORT_EXT,
      extensions = {
        Extension.SPV_AMD_SHADER_EARLY_AND_LATE_FRAGMENT_TESTS,
        Extension.SPV_EXT_SHADER_STENCIL_EXPORT
      })
  STENCIL_REF_LESS_FRONT_AMD,
  @Case(value = 5082, spelling = "StencilRefUnchangedBackAMD")
  @Requires(
      capabilities = Capability.STENCIL_EXPORT_EXT,
      extensions = {
        Extension.SPV_AMD_SHADER_EARLY_AND_LATE_FRAGMENT_TESTS,
        Extension.SPV_EXT_SHADER_STENCIL_EXPORT
      })
  STENCIL_REF_UNCHANGED_BACK_AMD,
  @Case(value = 5083, spelling = "StencilRefGreaterBackAMD")
  @Requires(
      capabilities = Capability.STENCIL_EXPORT_EXT,
      extensions = {
        Extension.SPV_AMD_SHADER_EARLY_AND_LATE_FRAGMENT_TESTS,
        Extension.SPV_EXT_SHADER_STENCIL_EXPORT
      })
  STENCIL_REF_GREATER_BACK_AMD,
  @Case(value = 5084, spelling = "StencilRefLessBackAMD")
  @Requires(
      capabilities = Capability.STENCIL_EXPORT_EXT,
      extensions = {
        Extension.SPV_AMD_SHADER_EARLY_AND_LATE_FRAGMENT_TESTS,
        Extension.SPV_EXT_SHADER_STENCIL_EXPORT
      })
  STENCIL_REF_LESS_BACK_AMD,
  @Case(value = 5088, spelling = "QuadDerivativesKHR")
  @Requires(capabilities = Capability.QUAD_CONTROL_KHR)
  QUAD_DERIVATIVES_KHR,
  @Case(value = 5089, spelling = "RequireFullQuadsKHR")
  @Requires(capabilities = Capability.QUAD_CONTROL_KHR)
  REQUIRE_FULL_QUADS_KHR,
  @Case(value = 5102, spelling = "SharesInputWithAMDX")
  @Requires(capabilities = Capability.SHADER_ENQUEUE_AMDX)
  SHARES_INPUT_WITH_AMDX,
  @Case(value = 5157, spelling = "ArithmeticPoisonKHR")
  @Requires(capabilities = Capability.POISON_FREEZE_KHR)
  ARITHMETIC_POISON_KHR,
  @Case(value = 5269, spelling = "OutputLinesEXT", formerSpellings = "OutputLinesNV")
  @Requires(
      capabilities = {Capability.MESH_SHADING_NV, Capability.MESH_SHADING_EXT},
      extensions = {Extension.SPV_NV_MESH_SHADER, Extension.SPV_EXT_MESH_SHADER})
  OUTPUT_LINES_EXT,
  @Case(value = 5270, spelling = "OutputPrimitivesEXT", formerSpellings = "OutputPrimitivesNV")
  @Requires(
      capabilities = {Capability.MESH_SHADING_NV, Capability.MESH_SHADING_EXT},
      extensions = {Extension.SPV_NV_MESH_SHADER, Extension.SPV_EXT_MESH_SHADER})
  OUTPUT_PRIMITIVES_EXT,
  @Case(
      value = 5289,
      spelling = "DerivativeGroupQuadsNV",
      formerSpellings = "DerivativeGroupQuadsKHR")
  @Requires(
      capabilities = Capability.COMPUTE_DERIVATIVE_GROUP_QUADS_KHR,
      extensions = {
        Extension.SPV_NV_COMPUTE_SHADER_DERIVATIVES,
        Extension.SPV_KHR_COMPUTE_SHADER_DERIVATIVES
      })
  DERIVATIVE_GROUP_QUADS_KHR,
  @Case(
      value = 5290,
      spelling = "DerivativeGroupLinearNV",
      formerSpellings = "DerivativeGroupLinearKHR")
  @Requires(
      capabilities = Capability.COMPUTE_DERIVATIVE_GROUP_LINEAR_KHR,
      extensions = {
        Extension.SPV_NV_COMPUTE_SHADER_DERIVATIVES,
        Extension.SPV_KHR_COMPUTE_SHADER_DERIVATIVES
      })
  DERIVATIVE_GROUP_LINEAR_KHR,
  @Case(value = 5298, spelling = "OutputTrianglesEXT", formerSpellings = "OutputTrianglesNV")
  @Requires(
      capabilities = {Capability.MESH_SHADING_NV, Capability.MESH_SHADING_EXT},
      extensions = {Extension.SPV_NV_MESH_SHADER, Extension.SPV_EXT_MESH_SHADER})
  OUTPUT_TRIANGLES_EXT,
  @Case(value = 5366, spelling = "PixelInterlockOrderedEXT")
  @Requires(
      capabilities = Capability.FRAGMENT_SHADER_PIXEL_INTERLOCK_EXT,
      extensions = Extension.SPV_EXT_FRAGMENT_SHADER_INTERLOCK)
  PIXEL_INTERLOCK_ORDERED_EXT,
  @Case(value = 5367, spelling = "PixelInterlockUnorderedEXT")
  @Requires(
      capabilities = Capability.FRAGMENT_SHADER_PIXEL_INTERLOCK_EXT,
      extensions = Extension.SPV_EXT_FRAGMENT_SHADER_INTERLOCK)
  PIXEL_INTERLOCK_UNORDERED_EXT,
  @Case(value = 5368, spelling = "SampleInterlockOrderedEXT")
  @Requires(
      capabilities = Capability.FRAGMENT_SHADER_SAMPLE_INTERLOCK_EXT,
      extensions = Extension.SPV_EXT_FRAGMENT_SHADER_INTERLOCK)
  SAMPLE_INTERLOCK_ORDERED_EXT,
  @Case(value = 5369, spelling = "SampleInterlockUnorderedEXT")
  @Requires(
      capabilities = Capability.FRAGMENT_SHADER_SAMPLE_INTERLOCK_EXT,
      extensions = Extension.SPV_EXT_FRAGMENT_SHADER_INTERLOCK)
  SAMPLE_INTERLOCK_UNORDERED_EXT,
  @Case(value = 5370, spelling = "ShadingRateInterlockOrderedEXT")
  @Requires(
      capabilities = Capability.FRAGMENT_SHADER_SHADING_RATE_INTERLOCK_EXT,
      extensions = Extension.SPV_EXT_FRAGMENT_SHADER_INTERLOCK)
  SHADING_RATE_INTERLOCK_ORDERED_EXT,
  @Case(value = 5371, spelling = "ShadingRateInterlockUnorderedEXT")
  @Requires(
      capabilities = Capability.FRAGMENT_SHADER_SHADING_RATE_INTERLOCK_EXT,
      extensions = Extension.SPV_EXT_FRAGMENT_SHADER_INTERLOCK)
  SHADING_RATE_INTERLOCK_UNORDERED_EXT,
  @Case(value = 5427, spelling = "Shader64BitIndexingEXT")
  @Requires(capabilities = Capability.SHADER_64_BIT_INDEXING_EXT)
  SHADER_64_BIT_INDEXING_EXT,
  @Case(value = 5618, spelling = "SharedLocalMemorySizeINTEL")
  @Requires(capabilities = Capability.VECTOR_COMPUTE_INTEL)
  SHARED_LOCAL_MEMORY_SIZE_INTEL,
  @Case(value = 5620, spelling = "RoundingModeRTPINTEL")
  @Requires(capabilities = Capability.ROUND_TO_INFINITY_INTEL)
  ROUNDING_MODE_RTP_INTEL,
  @Case(value = 5621, spelling = "RoundingModeRTNINTEL")
  @Requires(capabilities = Capability.ROUND_TO_INFINITY_INTEL)
  ROUNDING_MODE_RTN_INTEL,
  @Case(value = 5622, spelling = "FloatingPointModeALTINTEL")
  @Requires(capabilities = Capability.ROUND_TO_INFINITY_INTEL)
  FLOATING_POINT_MODE_ALT_INTEL,
  @Case(value = 5623, spelling = "FloatingPointModeIEEEINTEL")
  @Requires(capabilities = Capability.ROUND_TO_INFINITY_INTEL)
  FLOATING_POINT_MODE_IEEE_INTEL,
  @Case(value = 5893, spelling = "MaxWorkgroupSizeINTEL")
  @Requires(
      capabilities = Capability.KERNEL_ATTRIBUTES_INTEL,
      extensions = Extension.SPV_INTEL_KERNEL_ATTRIBUTES)
  MAX_WORKGROUP_SIZE_INTEL,
  @Case(value = 5894, spelling = "MaxWorkDimINTEL")
  @Requires(
      capabilities = Capability.KERNEL_ATTRIBUTES_INTEL,
      extensions = Extension.SPV_INTEL_KERNEL_ATTRIBUTES)
  MAX_WORK_DIM_INTEL,
  @Case(value = 5895, spelling = "NoGlobalOffsetINTEL")
  @Requires(
      capabilities = Capability.KERNEL_ATTRIBUTES_INTEL,
      extensions = Extension.SPV_INTEL_KERNEL_ATTRIBUTES)
  NO_GLOBAL_OFFSET_INTEL,
  @Case(value = 5896, spelling = "NumSIMDWorkitemsINTEL")
  @Requires(
      capabilities = Capability.FPGA_KERNEL_ATTRIBUTES_INTEL,
      extensions = Extension.SPV_INTEL_KERNEL_ATTRIBUTES)
  NUM_SIMD_WORKITEMS_INTEL,
  @Case(value = 5903, spelling = "SchedulerTargetFmaxMhzINTEL")
  @Requires(capabilities = Capability.FPGA_KERNEL_ATTRIBUTES_INTEL)
  SCHEDULER_TARGET_FMAX_MHZ_INTEL,
  @Case(value = 6023, spelling = "MaximallyReconvergesKHR")
  @Requires(capabilities = Capability.SHADER, extensions = Extension.SPV_KHR_MAXIMAL_RECONVERGENCE)
  MAXIMALLY_RECONVERGES_KHR,
  @Case(value = 6028, spelling = "FPFastMathDefault")
  @Requires(capabilities = Capability.FLOAT_CONTROLS2)
  FP_FAST_MATH_DEFAULT,
  @Case(value = 6031, spelling = "OpacityMicromapIdKHR")
  @Requires(capabilities = Capability.RAY_TRACING_OPACITY_MICROMAP_EXECUTION_MODE_KHR)
  OPACITY_MICROMAP_ID_KHR,
  @Case(value = 6154, spelling = "StreamingInterfaceINTEL")
  @Requires(capabilities = Capability.FPGA_KERNEL_ATTRIBUTES_INTEL)
  STREAMING_INTERFACE_INTEL,
  @Case(value = 6160, spelling = "RegisterMapInterfaceINTEL")
  @Requires(capabilities = Capability.FPGA_KERNEL_ATTRIBUTESV2_INTEL)
  REGISTER_MAP_INTERFACE_INTEL,
  @Case(value = 6417, spelling = "NamedBarrierCountINTEL")
  @Requires(capabilities = Capability.VECTOR_COMPUTE_INTEL)
  NAMED_BARRIER_COUNT_INTEL,
  @Case(value = 6461, spelling = "MaximumRegistersINTEL")
  @Requires(capabilities = Capability.REGISTER_LIMITS_INTEL)
  MAXIMUM_REGISTERS_INTEL,
  @Case(value = 6462, spelling = "MaximumRegistersIdINTEL")
  @Requires(capabilities = Capability.REGISTER_LIMITS_INTEL)
  MAXIMUM_REGISTERS_ID_INTEL,
  @Case(value = 6463, spelling = "NamedMaximumRegistersINTEL")
  @Requires(capabilities = Capability.REGISTER_LIMITS_INTEL)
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
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.executionModeKind().rules(this, ruleClass);
  }
}
