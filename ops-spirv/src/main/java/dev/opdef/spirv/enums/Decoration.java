package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Availability;
import java.util.List;

/** A fact attached to an id or to a member of a struct. */
@EnumDef(name = "decoration")
public enum Decoration implements Enumerant {
  @Case(value = 0, spelling = "RelaxedPrecision")
  RELAXED_PRECISION,
  @Case(value = 1, spelling = "SpecId")
  SPEC_ID,
  @Case(value = 2, spelling = "Block")
  BLOCK,
  @Case(value = 3, spelling = "BufferBlock")
  BUFFER_BLOCK,
  @Case(value = 4, spelling = "RowMajor")
  ROW_MAJOR,
  @Case(value = 5, spelling = "ColMajor")
  COL_MAJOR,
  @Case(value = 6, spelling = "ArrayStride")
  ARRAY_STRIDE,
  @Case(value = 7, spelling = "MatrixStride")
  MATRIX_STRIDE,
  @Case(value = 8, spelling = "GLSLShared")
  GLSL_SHARED,
  @Case(value = 9, spelling = "GLSLPacked")
  GLSL_PACKED,
  @Case(value = 10, spelling = "CPacked")
  C_PACKED,
  @Case(value = 11, spelling = "BuiltIn")
  BUILT_IN,
  @Case(value = 13, spelling = "NoPerspective")
  NO_PERSPECTIVE,
  @Case(value = 14, spelling = "Flat")
  FLAT,
  @Case(value = 15, spelling = "Patch")
  PATCH,
  @Case(value = 16, spelling = "Centroid")
  CENTROID,
  @Case(value = 17, spelling = "Sample")
  SAMPLE,
  @Case(value = 18, spelling = "Invariant")
  INVARIANT,
  @Case(value = 19, spelling = "Restrict")
  RESTRICT,
  @Case(value = 20, spelling = "Aliased")
  ALIASED,
  @Case(value = 21, spelling = "Volatile")
  VOLATILE,
  @Case(value = 22, spelling = "Constant")
  CONSTANT,
  @Case(value = 23, spelling = "Coherent")
  COHERENT,
  @Case(value = 24, spelling = "NonWritable")
  NON_WRITABLE,
  @Case(value = 25, spelling = "NonReadable")
  NON_READABLE,
  @Case(value = 26, spelling = "Uniform")
  UNIFORM,
  @Case(value = 27, spelling = "UniformId")
  UNIFORM_ID,
  @Case(value = 28, spelling = "SaturatedConversion")
  SATURATED_CONVERSION,
  @Case(value = 29, spelling = "Stream")
  STREAM,
  @Case(value = 30, spelling = "Location")
  LOCATION,
  @Case(value = 31, spelling = "Component")
  COMPONENT,
  @Case(value = 32, spelling = "Index")
  INDEX,
  @Case(value = 33, spelling = "Binding")
  BINDING,
  @Case(value = 34, spelling = "DescriptorSet")
  DESCRIPTOR_SET,
  @Case(value = 35, spelling = "Offset")
  OFFSET,
  @Case(value = 36, spelling = "XfbBuffer")
  XFB_BUFFER,
  @Case(value = 37, spelling = "XfbStride")
  XFB_STRIDE,
  @Case(value = 38, spelling = "FuncParamAttr")
  FUNC_PARAM_ATTR,
  @Case(value = 39, spelling = "FPRoundingMode")
  FP_ROUNDING_MODE,
  @Case(value = 40, spelling = "FPFastMathMode")
  FP_FAST_MATH_MODE,
  @Case(value = 41, spelling = "LinkageAttributes")
  LINKAGE_ATTRIBUTES,
  @Case(value = 42, spelling = "NoContraction")
  NO_CONTRACTION,
  @Case(value = 43, spelling = "InputAttachmentIndex")
  INPUT_ATTACHMENT_INDEX,
  @Case(value = 44, spelling = "Alignment")
  ALIGNMENT,
  @Case(value = 45, spelling = "MaxByteOffset")
  MAX_BYTE_OFFSET,
  @Case(value = 46, spelling = "AlignmentId")
  ALIGNMENT_ID,
  @Case(value = 47, spelling = "MaxByteOffsetId")
  MAX_BYTE_OFFSET_ID,
  @Case(value = 4216, spelling = "SaturatedToLargestFloat8NormalConversionEXT")
  SATURATED_TO_LARGEST_FLOAT8_NORMAL_CONVERSION_EXT,
  @Case(value = 4469, spelling = "NoSignedWrap")
  NO_SIGNED_WRAP,
  @Case(value = 4470, spelling = "NoUnsignedWrap")
  NO_UNSIGNED_WRAP,
  @Case(value = 4487, spelling = "WeightTextureQCOM")
  WEIGHT_TEXTURE_QCOM,
  @Case(value = 4488, spelling = "BlockMatchTextureQCOM")
  BLOCK_MATCH_TEXTURE_QCOM,
  @Case(value = 4499, spelling = "BlockMatchSamplerQCOM")
  BLOCK_MATCH_SAMPLER_QCOM,
  @Case(value = 4999, spelling = "ExplicitInterpAMD")
  EXPLICIT_INTERP_AMD,
  @Case(value = 5019, spelling = "NodeSharesPayloadLimitsWithAMDX")
  NODE_SHARES_PAYLOAD_LIMITS_WITH_AMDX,
  @Case(value = 5020, spelling = "NodeMaxPayloadsAMDX")
  NODE_MAX_PAYLOADS_AMDX,
  @Case(value = 5078, spelling = "TrackFinishWritingAMDX")
  TRACK_FINISH_WRITING_AMDX,
  @Case(value = 5091, spelling = "PayloadNodeNameAMDX")
  PAYLOAD_NODE_NAME_AMDX,
  @Case(value = 5098, spelling = "PayloadNodeBaseIndexAMDX")
  PAYLOAD_NODE_BASE_INDEX_AMDX,
  @Case(value = 5099, spelling = "PayloadNodeSparseArrayAMDX")
  PAYLOAD_NODE_SPARSE_ARRAY_AMDX,
  @Case(value = 5100, spelling = "PayloadNodeArraySizeAMDX")
  PAYLOAD_NODE_ARRAY_SIZE_AMDX,
  @Case(value = 5105, spelling = "PayloadDispatchIndirectAMDX")
  PAYLOAD_DISPATCH_INDIRECT_AMDX,
  @Case(value = 5124, spelling = "ArrayStrideIdEXT")
  ARRAY_STRIDE_ID_EXT,
  @Case(value = 5125, spelling = "OffsetIdEXT")
  OFFSET_ID_EXT,
  @Case(value = 5145, spelling = "UTFEncodedKHR")
  UTF_ENCODED_KHR,
  @Case(value = 5248, spelling = "OverrideCoverageNV")
  OVERRIDE_COVERAGE_NV,
  @Case(value = 5250, spelling = "PassthroughNV")
  PASSTHROUGH_NV,
  @Case(value = 5252, spelling = "ViewportRelativeNV")
  VIEWPORT_RELATIVE_NV,
  @Case(value = 5256, spelling = "SecondaryViewportRelativeNV")
  SECONDARY_VIEWPORT_RELATIVE_NV,
  @Case(value = 5271, spelling = "PerPrimitiveEXT", formerSpellings = "PerPrimitiveNV")
  PER_PRIMITIVE_EXT,
  @Case(value = 5272, spelling = "PerViewNV")
  PER_VIEW_NV,
  @Case(value = 5273, spelling = "PerTaskNV")
  PER_TASK_NV,
  @Case(value = 5285, spelling = "PerVertexKHR", formerSpellings = "PerVertexNV")
  PER_VERTEX_KHR,
  @Case(value = 5300, spelling = "NonUniform", formerSpellings = "NonUniformEXT")
  NON_UNIFORM,
  @Case(value = 5355, spelling = "RestrictPointer", formerSpellings = "RestrictPointerEXT")
  RESTRICT_POINTER,
  @Case(value = 5356, spelling = "AliasedPointer", formerSpellings = "AliasedPointerEXT")
  ALIASED_POINTER,
  @Case(value = 5358, spelling = "MemberOffsetNV")
  MEMBER_OFFSET_NV,
  @Case(value = 5386, spelling = "HitObjectShaderRecordBufferNV")
  HIT_OBJECT_SHADER_RECORD_BUFFER_NV,
  @Case(value = 5389, spelling = "HitObjectShaderRecordBufferEXT")
  HIT_OBJECT_SHADER_RECORD_BUFFER_EXT,
  @Case(value = 5397, spelling = "BankNV")
  BANK_NV,
  @Case(value = 5398, spelling = "BindlessSamplerNV")
  BINDLESS_SAMPLER_NV,
  @Case(value = 5399, spelling = "BindlessImageNV")
  BINDLESS_IMAGE_NV,
  @Case(value = 5400, spelling = "BoundSamplerNV")
  BOUND_SAMPLER_NV,
  @Case(value = 5401, spelling = "BoundImageNV")
  BOUND_IMAGE_NV,
  @Case(value = 5440, spelling = "CooperativeMatrixTransposeEXT")
  COOPERATIVE_MATRIX_TRANSPOSE_EXT,
  @Case(value = 5599, spelling = "SIMTCallINTEL")
  SIMT_CALL_INTEL,
  @Case(value = 5602, spelling = "ReferencedIndirectlyINTEL")
  REFERENCED_INDIRECTLY_INTEL,
  @Case(value = 5607, spelling = "ClobberINTEL")
  CLOBBER_INTEL,
  @Case(value = 5608, spelling = "SideEffectsINTEL")
  SIDE_EFFECTS_INTEL,
  @Case(value = 5624, spelling = "VectorComputeVariableINTEL")
  VECTOR_COMPUTE_VARIABLE_INTEL,
  @Case(value = 5625, spelling = "FuncParamIOKindINTEL")
  FUNC_PARAM_IO_KIND_INTEL,
  @Case(value = 5626, spelling = "VectorComputeFunctionINTEL")
  VECTOR_COMPUTE_FUNCTION_INTEL,
  @Case(value = 5627, spelling = "StackCallINTEL")
  STACK_CALL_INTEL,
  @Case(value = 5628, spelling = "GlobalVariableOffsetINTEL")
  GLOBAL_VARIABLE_OFFSET_INTEL,
  @Case(value = 5634, spelling = "CounterBuffer", formerSpellings = "HlslCounterBufferGOOGLE")
  COUNTER_BUFFER,
  @Case(value = 5635, spelling = "UserSemantic", formerSpellings = "HlslSemanticGOOGLE")
  USER_SEMANTIC,
  @Case(value = 5636, spelling = "UserTypeGOOGLE")
  USER_TYPE_GOOGLE,
  @Case(value = 5822, spelling = "FunctionRoundingModeINTEL")
  FUNCTION_ROUNDING_MODE_INTEL,
  @Case(value = 5823, spelling = "FunctionDenormModeINTEL")
  FUNCTION_DENORM_MODE_INTEL,
  @Case(value = 5825, spelling = "RegisterINTEL", formerSpellings = "RegisterALTERA")
  REGISTER_ALTERA,
  @Case(value = 5826, spelling = "MemoryINTEL", formerSpellings = "MemoryALTERA")
  MEMORY_ALTERA,
  @Case(value = 5827, spelling = "NumbanksINTEL", formerSpellings = "NumbanksALTERA")
  NUMBANKS_ALTERA,
  @Case(value = 5828, spelling = "BankwidthINTEL", formerSpellings = "BankwidthALTERA")
  BANKWIDTH_ALTERA,
  @Case(
      value = 5829,
      spelling = "MaxPrivateCopiesINTEL",
      formerSpellings = "MaxPrivateCopiesALTERA")
  MAX_PRIVATE_COPIES_ALTERA,
  @Case(value = 5830, spelling = "SinglepumpINTEL", formerSpellings = "SinglepumpALTERA")
  SINGLEPUMP_ALTERA,
  @Case(value = 5831, spelling = "DoublepumpINTEL", formerSpellings = "DoublepumpALTERA")
  DOUBLEPUMP_ALTERA,
  @Case(value = 5832, spelling = "MaxReplicatesINTEL", formerSpellings = "MaxReplicatesALTERA")
  MAX_REPLICATES_ALTERA,
  @Case(value = 5833, spelling = "SimpleDualPortINTEL", formerSpellings = "SimpleDualPortALTERA")
  SIMPLE_DUAL_PORT_ALTERA,
  @Case(value = 5834, spelling = "MergeINTEL", formerSpellings = "MergeALTERA")
  MERGE_ALTERA,
  @Case(value = 5835, spelling = "BankBitsINTEL", formerSpellings = "BankBitsALTERA")
  BANK_BITS_ALTERA,
  @Case(value = 5836, spelling = "ForcePow2DepthINTEL", formerSpellings = "ForcePow2DepthALTERA")
  FORCE_POW_2_DEPTH_ALTERA,
  @Case(value = 5883, spelling = "StridesizeALTERA", formerSpellings = "StridesizeINTEL")
  STRIDESIZE_ALTERA,
  @Case(value = 5884, spelling = "WordsizeALTERA", formerSpellings = "WordsizeINTEL")
  WORDSIZE_ALTERA,
  @Case(value = 5885, spelling = "TrueDualPortALTERA", formerSpellings = "TrueDualPortINTEL")
  TRUE_DUAL_PORT_ALTERA,
  @Case(value = 5899, spelling = "BurstCoalesceINTEL", formerSpellings = "BurstCoalesceALTERA")
  BURST_COALESCE_ALTERA,
  @Case(value = 5900, spelling = "CacheSizeINTEL", formerSpellings = "CacheSizeALTERA")
  CACHE_SIZE_ALTERA,
  @Case(
      value = 5901,
      spelling = "DontStaticallyCoalesceINTEL",
      formerSpellings = "DontStaticallyCoalesceALTERA")
  DONT_STATICALLY_COALESCE_ALTERA,
  @Case(value = 5902, spelling = "PrefetchINTEL", formerSpellings = "PrefetchALTERA")
  PREFETCH_ALTERA,
  @Case(value = 5905, spelling = "StallEnableINTEL", formerSpellings = "StallEnableALTERA")
  STALL_ENABLE_ALTERA,
  @Case(
      value = 5907,
      spelling = "FuseLoopsInFunctionINTEL",
      formerSpellings = "FuseLoopsInFunctionALTERA")
  FUSE_LOOPS_IN_FUNCTION_ALTERA,
  @Case(value = 5909, spelling = "MathOpDSPModeALTERA", formerSpellings = "MathOpDSPModeINTEL")
  MATH_OP_DSP_MODE_ALTERA,
  @Case(value = 5914, spelling = "AliasScopeINTEL")
  ALIAS_SCOPE_INTEL,
  @Case(value = 5915, spelling = "NoAliasINTEL")
  NO_ALIAS_INTEL,
  @Case(
      value = 5917,
      spelling = "InitiationIntervalALTERA",
      formerSpellings = "InitiationIntervalINTEL")
  INITIATION_INTERVAL_ALTERA,
  @Case(value = 5918, spelling = "MaxConcurrencyALTERA", formerSpellings = "MaxConcurrencyINTEL")
  MAX_CONCURRENCY_ALTERA,
  @Case(value = 5919, spelling = "PipelineEnableALTERA", formerSpellings = "PipelineEnableINTEL")
  PIPELINE_ENABLE_ALTERA,
  @Case(value = 5921, spelling = "BufferLocationINTEL", formerSpellings = "BufferLocationALTERA")
  BUFFER_LOCATION_ALTERA,
  @Case(value = 5944, spelling = "IOPipeStorageINTEL", formerSpellings = "IOPipeStorageALTERA")
  IO_PIPE_STORAGE_ALTERA,
  @Case(value = 6080, spelling = "FunctionFloatingPointModeINTEL")
  FUNCTION_FLOATING_POINT_MODE_INTEL,
  @Case(value = 6085, spelling = "SingleElementVectorINTEL")
  SINGLE_ELEMENT_VECTOR_INTEL,
  @Case(value = 6087, spelling = "VectorComputeCallableFunctionINTEL")
  VECTOR_COMPUTE_CALLABLE_FUNCTION_INTEL,
  @Case(value = 6140, spelling = "MediaBlockIOINTEL")
  MEDIA_BLOCK_IO_INTEL,
  @Case(value = 6151, spelling = "StallFreeALTERA", formerSpellings = "StallFreeINTEL")
  STALL_FREE_ALTERA,
  @Case(value = 6170, spelling = "FPMaxErrorDecorationINTEL")
  FP_MAX_ERROR_DECORATION_INTEL,
  @Case(
      value = 6172,
      spelling = "LatencyControlLabelALTERA",
      formerSpellings = "LatencyControlLabelINTEL")
  LATENCY_CONTROL_LABEL_ALTERA,
  @Case(
      value = 6173,
      spelling = "LatencyControlConstraintALTERA",
      formerSpellings = "LatencyControlConstraintINTEL")
  LATENCY_CONTROL_CONSTRAINT_ALTERA,
  @Case(
      value = 6175,
      spelling = "ConduitKernelArgumentALTERA",
      formerSpellings = "ConduitKernelArgumentINTEL")
  CONDUIT_KERNEL_ARGUMENT_ALTERA,
  @Case(
      value = 6176,
      spelling = "RegisterMapKernelArgumentALTERA",
      formerSpellings = "RegisterMapKernelArgumentINTEL")
  REGISTER_MAP_KERNEL_ARGUMENT_ALTERA,
  @Case(
      value = 6177,
      spelling = "MMHostInterfaceAddressWidthALTERA",
      formerSpellings = "MMHostInterfaceAddressWidthINTEL")
  MM_HOST_INTERFACE_ADDRESS_WIDTH_ALTERA,
  @Case(
      value = 6178,
      spelling = "MMHostInterfaceDataWidthALTERA",
      formerSpellings = "MMHostInterfaceDataWidthINTEL")
  MM_HOST_INTERFACE_DATA_WIDTH_ALTERA,
  @Case(
      value = 6179,
      spelling = "MMHostInterfaceLatencyALTERA",
      formerSpellings = "MMHostInterfaceLatencyINTEL")
  MM_HOST_INTERFACE_LATENCY_ALTERA,
  @Case(
      value = 6180,
      spelling = "MMHostInterfaceReadWriteModeALTERA",
      formerSpellings = "MMHostInterfaceReadWriteModeINTEL")
  MM_HOST_INTERFACE_READ_WRITE_MODE_ALTERA,
  @Case(
      value = 6181,
      spelling = "MMHostInterfaceMaxBurstALTERA",
      formerSpellings = "MMHostInterfaceMaxBurstINTEL")
  MM_HOST_INTERFACE_MAX_BURST_ALTERA,
  @Case(
      value = 6182,
      spelling = "MMHostInterfaceWaitRequestALTERA",
      formerSpellings = "MMHostInterfaceWaitRequestINTEL")
  MM_HOST_INTERFACE_WAIT_REQUEST_ALTERA,
  @Case(
      value = 6183,
      spelling = "StableKernelArgumentALTERA",
      formerSpellings = "StableKernelArgumentINTEL")
  STABLE_KERNEL_ARGUMENT_ALTERA,
  @Case(value = 6188, spelling = "HostAccessINTEL")
  HOST_ACCESS_INTEL,
  @Case(value = 6190, spelling = "InitModeALTERA", formerSpellings = "InitModeINTEL")
  INIT_MODE_ALTERA,
  @Case(
      value = 6191,
      spelling = "ImplementInRegisterMapALTERA",
      formerSpellings = "ImplementInRegisterMapINTEL")
  IMPLEMENT_IN_REGISTER_MAP_ALTERA,
  @Case(value = 6247, spelling = "ConditionalINTEL")
  CONDITIONAL_INTEL,
  @Case(value = 6442, spelling = "CacheControlLoadINTEL")
  CACHE_CONTROL_LOAD_INTEL,
  @Case(value = 6443, spelling = "CacheControlStoreINTEL")
  CACHE_CONTROL_STORE_INTEL,
  @Case(value = 7040, spelling = "IntrinsicSAMSUNG")
  INTRINSIC_SAMSUNG;

  @Override
  public List<Parameter> parameters() {
    return switch (this) {
      case SPEC_ID,
          ARRAY_STRIDE,
          MATRIX_STRIDE,
          STREAM,
          LOCATION,
          COMPONENT,
          INDEX,
          BINDING,
          DESCRIPTOR_SET,
          OFFSET,
          XFB_BUFFER,
          XFB_STRIDE,
          INPUT_ATTACHMENT_INDEX,
          ALIGNMENT,
          MAX_BYTE_OFFSET,
          SECONDARY_VIEWPORT_RELATIVE_NV,
          MEMBER_OFFSET_NV,
          BANK_NV,
          SIMT_CALL_INTEL,
          FUNC_PARAM_IO_KIND_INTEL,
          GLOBAL_VARIABLE_OFFSET_INTEL,
          NUMBANKS_ALTERA,
          BANKWIDTH_ALTERA,
          MAX_PRIVATE_COPIES_ALTERA,
          MAX_REPLICATES_ALTERA,
          FORCE_POW_2_DEPTH_ALTERA,
          STRIDESIZE_ALTERA,
          WORDSIZE_ALTERA,
          CACHE_SIZE_ALTERA,
          PREFETCH_ALTERA,
          INITIATION_INTERVAL_ALTERA,
          MAX_CONCURRENCY_ALTERA,
          PIPELINE_ENABLE_ALTERA,
          BUFFER_LOCATION_ALTERA,
          IO_PIPE_STORAGE_ALTERA,
          LATENCY_CONTROL_LABEL_ALTERA,
          MM_HOST_INTERFACE_ADDRESS_WIDTH_ALTERA,
          MM_HOST_INTERFACE_DATA_WIDTH_ALTERA,
          MM_HOST_INTERFACE_LATENCY_ALTERA,
          MM_HOST_INTERFACE_MAX_BURST_ALTERA,
          MM_HOST_INTERFACE_WAIT_REQUEST_ALTERA,
          IMPLEMENT_IN_REGISTER_MAP_ALTERA,
          INTRINSIC_SAMSUNG ->
          List.of(Parameter.INTEGER);
      case BUILT_IN -> List.of(Parameter.of(SpirvAttributes.builtInKind()));
      case UNIFORM_ID -> List.of(Parameter.SCOPE_ID);
      case FUNC_PARAM_ATTR ->
          List.of(Parameter.of(SpirvAttributes.functionParameterAttributeKind()));
      case FP_ROUNDING_MODE -> List.of(Parameter.of(SpirvAttributes.fpRoundingModeKind()));
      case FP_FAST_MATH_MODE -> List.of(Parameter.of(SpirvAttributes.fpFastMathModeKind()));
      case LINKAGE_ATTRIBUTES ->
          List.of(Parameter.STRING, Parameter.of(SpirvAttributes.linkageTypeKind()));
      case ALIGNMENT_ID,
          MAX_BYTE_OFFSET_ID,
          NODE_SHARES_PAYLOAD_LIMITS_WITH_AMDX,
          NODE_MAX_PAYLOADS_AMDX,
          PAYLOAD_NODE_NAME_AMDX,
          PAYLOAD_NODE_BASE_INDEX_AMDX,
          PAYLOAD_NODE_ARRAY_SIZE_AMDX,
          ARRAY_STRIDE_ID_EXT,
          OFFSET_ID_EXT,
          COUNTER_BUFFER,
          ALIAS_SCOPE_INTEL,
          NO_ALIAS_INTEL,
          CONDITIONAL_INTEL ->
          List.of(Parameter.ID);
      case CLOBBER_INTEL, USER_SEMANTIC, USER_TYPE_GOOGLE, MEMORY_ALTERA ->
          List.of(Parameter.STRING);
      case FUNCTION_ROUNDING_MODE_INTEL ->
          List.of(Parameter.INTEGER, Parameter.of(SpirvAttributes.fpRoundingModeKind()));
      case FUNCTION_DENORM_MODE_INTEL ->
          List.of(Parameter.INTEGER, Parameter.of(SpirvAttributes.fpDenormModeKind()));
      case MERGE_ALTERA -> List.of(Parameter.STRING, Parameter.STRING);
      case BANK_BITS_ALTERA -> List.of(Parameter.INTEGERS);
      case MATH_OP_DSP_MODE_ALTERA -> List.of(Parameter.INTEGER, Parameter.INTEGER);
      case FUNCTION_FLOATING_POINT_MODE_INTEL ->
          List.of(Parameter.INTEGER, Parameter.of(SpirvAttributes.fpOperationModeKind()));
      case FP_MAX_ERROR_DECORATION_INTEL -> List.of(Parameter.FLOAT);
      case LATENCY_CONTROL_CONSTRAINT_ALTERA ->
          List.of(Parameter.INTEGER, Parameter.INTEGER, Parameter.INTEGER);
      case MM_HOST_INTERFACE_READ_WRITE_MODE_ALTERA ->
          List.of(Parameter.of(SpirvAttributes.accessQualifierKind()));
      case HOST_ACCESS_INTEL ->
          List.of(Parameter.of(SpirvAttributes.hostAccessQualifierKind()), Parameter.STRING);
      case INIT_MODE_ALTERA ->
          List.of(Parameter.of(SpirvAttributes.initializationModeQualifierKind()));
      case CACHE_CONTROL_LOAD_INTEL ->
          List.of(Parameter.INTEGER, Parameter.of(SpirvAttributes.loadCacheControlKind()));
      case CACHE_CONTROL_STORE_INTEL ->
          List.of(Parameter.INTEGER, Parameter.of(SpirvAttributes.storeCacheControlKind()));
      default -> List.of();
    };
  }

  @Override
  public Availability availability() {
    return switch (this) {
      case RELAXED_PRECISION,
          BLOCK,
          ARRAY_STRIDE,
          GLSL_SHARED,
          GLSL_PACKED,
          NO_PERSPECTIVE,
          FLAT,
          CENTROID,
          INVARIANT,
          LOCATION,
          COMPONENT,
          INDEX,
          BINDING,
          DESCRIPTOR_SET,
          OFFSET,
          NO_CONTRACTION ->
          Availability.of(Capability.SHADER);
      case SPEC_ID -> Availability.of(Capability.SHADER, Capability.KERNEL);
      case BUFFER_BLOCK -> Availability.of(Capability.SHADER).until(Version.V1_3);
      case ROW_MAJOR, COL_MAJOR, MATRIX_STRIDE -> Availability.of(Capability.MATRIX);
      case C_PACKED, CONSTANT, SATURATED_CONVERSION, FUNC_PARAM_ATTR, ALIGNMENT ->
          Availability.of(Capability.KERNEL);
      case PATCH -> Availability.of(Capability.TESSELLATION);
      case SAMPLE -> Availability.of(Capability.SAMPLE_RATE_SHADING);
      case UNIFORM -> Availability.of(Capability.SHADER, Capability.UNIFORM_DECORATION);
      case UNIFORM_ID ->
          Availability.of(Capability.SHADER, Capability.UNIFORM_DECORATION).since(Version.V1_4);
      case STREAM -> Availability.of(Capability.GEOMETRY_STREAMS);
      case XFB_BUFFER, XFB_STRIDE -> Availability.of(Capability.TRANSFORM_FEEDBACK);
      case FP_FAST_MATH_MODE -> Availability.of(Capability.KERNEL, Capability.FLOAT_CONTROLS2);
      case LINKAGE_ATTRIBUTES -> Availability.of(Capability.LINKAGE);
      case INPUT_ATTACHMENT_INDEX -> Availability.of(Capability.INPUT_ATTACHMENT);
      case MAX_BYTE_OFFSET -> Availability.of(Capability.ADDRESSES).since(Version.V1_1);
      case ALIGNMENT_ID -> Availability.of(Capability.KERNEL).since(Version.V1_2);
      case MAX_BYTE_OFFSET_ID -> Availability.of(Capability.ADDRESSES).since(Version.V1_2);
      case SATURATED_TO_LARGEST_FLOAT8_NORMAL_CONVERSION_EXT ->
          Availability.of(Capability.FLOAT8_EXT);
      case NO_SIGNED_WRAP, NO_UNSIGNED_WRAP ->
          Availability.ALWAYS
              .since(Version.V1_4)
              .through(Extension.SPV_KHR_NO_INTEGER_WRAP_DECORATION);
      case WEIGHT_TEXTURE_QCOM, BLOCK_MATCH_TEXTURE_QCOM ->
          Availability.ALWAYS.through(Extension.SPV_QCOM_IMAGE_PROCESSING);
      case BLOCK_MATCH_SAMPLER_QCOM ->
          Availability.ALWAYS.through(Extension.SPV_QCOM_IMAGE_PROCESSING2);
      case EXPLICIT_INTERP_AMD ->
          Availability.ALWAYS.through(Extension.SPV_AMD_SHADER_EXPLICIT_VERTEX_PARAMETER);
      case NODE_SHARES_PAYLOAD_LIMITS_WITH_AMDX,
          NODE_MAX_PAYLOADS_AMDX,
          TRACK_FINISH_WRITING_AMDX,
          PAYLOAD_NODE_NAME_AMDX,
          PAYLOAD_NODE_BASE_INDEX_AMDX,
          PAYLOAD_NODE_SPARSE_ARRAY_AMDX,
          PAYLOAD_NODE_ARRAY_SIZE_AMDX,
          PAYLOAD_DISPATCH_INDIRECT_AMDX ->
          Availability.of(Capability.SHADER_ENQUEUE_AMDX);
      case ARRAY_STRIDE_ID_EXT, OFFSET_ID_EXT -> Availability.of(Capability.DESCRIPTOR_HEAP_EXT);
      case UTF_ENCODED_KHR -> Availability.of(Capability.CONSTANT_DATA_KHR);
      case OVERRIDE_COVERAGE_NV ->
          Availability.of(Capability.SAMPLE_MASK_OVERRIDE_COVERAGE_NV)
              .through(Extension.SPV_NV_SAMPLE_MASK_OVERRIDE_COVERAGE);
      case PASSTHROUGH_NV ->
          Availability.of(Capability.GEOMETRY_SHADER_PASSTHROUGH_NV)
              .through(Extension.SPV_NV_GEOMETRY_SHADER_PASSTHROUGH);
      case VIEWPORT_RELATIVE_NV -> Availability.of(Capability.SHADER_VIEWPORT_MASK_NV);
      case SECONDARY_VIEWPORT_RELATIVE_NV ->
          Availability.of(Capability.SHADER_STEREO_VIEW_NV)
              .through(Extension.SPV_NV_STEREO_VIEW_RENDERING);
      case PER_PRIMITIVE_EXT ->
          Availability.of(Capability.MESH_SHADING_NV, Capability.MESH_SHADING_EXT)
              .through(Extension.SPV_NV_MESH_SHADER, Extension.SPV_EXT_MESH_SHADER);
      case PER_VIEW_NV, PER_TASK_NV ->
          Availability.of(Capability.MESH_SHADING_NV).through(Extension.SPV_NV_MESH_SHADER);
      case PER_VERTEX_KHR ->
          Availability.of(Capability.FRAGMENT_BARYCENTRIC_KHR)
              .through(
                  Extension.SPV_NV_FRAGMENT_SHADER_BARYCENTRIC,
                  Extension.SPV_KHR_FRAGMENT_SHADER_BARYCENTRIC);
      case NON_UNIFORM ->
          Availability.of(Capability.SHADER_NON_UNIFORM)
              .since(Version.V1_5)
              .through(Extension.SPV_EXT_DESCRIPTOR_INDEXING);
      case RESTRICT_POINTER, ALIASED_POINTER ->
          Availability.of(Capability.PHYSICAL_STORAGE_BUFFER_ADDRESSES)
              .since(Version.V1_5)
              .through(
                  Extension.SPV_EXT_PHYSICAL_STORAGE_BUFFER,
                  Extension.SPV_KHR_PHYSICAL_STORAGE_BUFFER);
      case MEMBER_OFFSET_NV, BANK_NV -> Availability.of(Capability.PUSH_CONSTANT_BANKS_NV);
      case HIT_OBJECT_SHADER_RECORD_BUFFER_NV ->
          Availability.of(Capability.SHADER_INVOCATION_REORDER_NV);
      case HIT_OBJECT_SHADER_RECORD_BUFFER_EXT ->
          Availability.of(Capability.SHADER_INVOCATION_REORDER_EXT);
      case BINDLESS_SAMPLER_NV, BINDLESS_IMAGE_NV, BOUND_SAMPLER_NV, BOUND_IMAGE_NV ->
          Availability.of(Capability.BINDLESS_TEXTURE_NV);
      case COOPERATIVE_MATRIX_TRANSPOSE_EXT ->
          Availability.of(Capability.COOPERATIVE_MATRIX_CONVERSIONS_EXT);
      case SIMT_CALL_INTEL,
          VECTOR_COMPUTE_VARIABLE_INTEL,
          FUNC_PARAM_IO_KIND_INTEL,
          VECTOR_COMPUTE_FUNCTION_INTEL,
          STACK_CALL_INTEL,
          GLOBAL_VARIABLE_OFFSET_INTEL,
          SINGLE_ELEMENT_VECTOR_INTEL,
          VECTOR_COMPUTE_CALLABLE_FUNCTION_INTEL,
          MEDIA_BLOCK_IO_INTEL ->
          Availability.of(Capability.VECTOR_COMPUTE_INTEL);
      case REFERENCED_INDIRECTLY_INTEL ->
          Availability.of(Capability.INDIRECT_REFERENCES_INTEL)
              .through(Extension.SPV_INTEL_FUNCTION_POINTERS);
      case CLOBBER_INTEL, SIDE_EFFECTS_INTEL -> Availability.of(Capability.ASM_INTEL);
      case COUNTER_BUFFER, USER_SEMANTIC ->
          Availability.ALWAYS.since(Version.V1_4).through(Extension.SPV_GOOGLE_HLSL_FUNCTIONALITY1);
      case USER_TYPE_GOOGLE -> Availability.ALWAYS.through(Extension.SPV_GOOGLE_USER_TYPE);
      case FUNCTION_ROUNDING_MODE_INTEL,
          FUNCTION_DENORM_MODE_INTEL,
          FUNCTION_FLOATING_POINT_MODE_INTEL ->
          Availability.of(Capability.FUNCTION_FLOAT_CONTROL_INTEL);
      case REGISTER_ALTERA,
          MEMORY_ALTERA,
          NUMBANKS_ALTERA,
          BANKWIDTH_ALTERA,
          MAX_PRIVATE_COPIES_ALTERA,
          SINGLEPUMP_ALTERA,
          DOUBLEPUMP_ALTERA,
          MAX_REPLICATES_ALTERA,
          SIMPLE_DUAL_PORT_ALTERA,
          MERGE_ALTERA,
          BANK_BITS_ALTERA,
          FORCE_POW_2_DEPTH_ALTERA,
          STRIDESIZE_ALTERA,
          WORDSIZE_ALTERA,
          TRUE_DUAL_PORT_ALTERA ->
          Availability.of(Capability.FPGA_MEMORY_ATTRIBUTES_ALTERA);
      case BURST_COALESCE_ALTERA,
          CACHE_SIZE_ALTERA,
          DONT_STATICALLY_COALESCE_ALTERA,
          PREFETCH_ALTERA ->
          Availability.of(Capability.FPGA_MEMORY_ACCESSES_ALTERA);
      case STALL_ENABLE_ALTERA -> Availability.of(Capability.FPGA_CLUSTER_ATTRIBUTES_ALTERA);
      case FUSE_LOOPS_IN_FUNCTION_ALTERA -> Availability.of(Capability.LOOP_FUSE_ALTERA);
      case MATH_OP_DSP_MODE_ALTERA -> Availability.of(Capability.FPGADSP_CONTROL_ALTERA);
      case ALIAS_SCOPE_INTEL, NO_ALIAS_INTEL ->
          Availability.of(Capability.MEMORY_ACCESS_ALIASING_INTEL);
      case INITIATION_INTERVAL_ALTERA, MAX_CONCURRENCY_ALTERA, PIPELINE_ENABLE_ALTERA ->
          Availability.of(Capability.FPGA_INVOCATION_PIPELINING_ATTRIBUTES_ALTERA);
      case BUFFER_LOCATION_ALTERA -> Availability.of(Capability.FPGA_BUFFER_LOCATION_ALTERA);
      case IO_PIPE_STORAGE_ALTERA -> Availability.of(Capability.IO_PIPES_ALTERA);
      case STALL_FREE_ALTERA -> Availability.of(Capability.FPGA_CLUSTER_ATTRIBUTES_V2_ALTERA);
      case FP_MAX_ERROR_DECORATION_INTEL -> Availability.of(Capability.FP_MAX_ERROR_INTEL);
      case LATENCY_CONTROL_LABEL_ALTERA, LATENCY_CONTROL_CONSTRAINT_ALTERA ->
          Availability.of(Capability.FPGA_LATENCY_CONTROL_ALTERA);
      case CONDUIT_KERNEL_ARGUMENT_ALTERA,
          REGISTER_MAP_KERNEL_ARGUMENT_ALTERA,
          MM_HOST_INTERFACE_ADDRESS_WIDTH_ALTERA,
          MM_HOST_INTERFACE_DATA_WIDTH_ALTERA,
          MM_HOST_INTERFACE_LATENCY_ALTERA,
          MM_HOST_INTERFACE_READ_WRITE_MODE_ALTERA,
          MM_HOST_INTERFACE_MAX_BURST_ALTERA,
          MM_HOST_INTERFACE_WAIT_REQUEST_ALTERA,
          STABLE_KERNEL_ARGUMENT_ALTERA ->
          Availability.of(Capability.FPGA_ARGUMENT_INTERFACES_ALTERA);
      case HOST_ACCESS_INTEL -> Availability.of(Capability.GLOBAL_VARIABLE_HOST_ACCESS_INTEL);
      case INIT_MODE_ALTERA, IMPLEMENT_IN_REGISTER_MAP_ALTERA ->
          Availability.of(Capability.GLOBAL_VARIABLE_FPGA_DECORATIONS_ALTERA);
      case CONDITIONAL_INTEL -> Availability.of(Capability.SPEC_CONDITIONAL_INTEL);
      case CACHE_CONTROL_LOAD_INTEL, CACHE_CONTROL_STORE_INTEL ->
          Availability.of(Capability.CACHE_CONTROLS_INTEL);
      case INTRINSIC_SAMSUNG -> Availability.of(Capability.INTRINSIC_SAMSUNG);
      default -> Availability.ALWAYS;
    };
  }
}
