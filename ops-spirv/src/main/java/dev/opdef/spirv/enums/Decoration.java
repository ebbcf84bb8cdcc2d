package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.dsl.Obsolete;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.rule.PointerConditions;
import java.util.List;

/** A fact attached to an id or to a member of a struct. */
@EnumDef(name = "decoration")
public enum Decoration implements Enumerant {
  @Case(value = 0, spelling = "RelaxedPrecision")
  @Requires(capabilities = Capability.SHADER)
  RELAXED_PRECISION,
  @Case(value = 1, spelling = "SpecId")
  @Requires(capabilities = {Capability.SHADER, Capability.KERNEL})
  SPEC_ID,
  @Case(value = 2, spelling = "Block")
  @Requires(capabilities = Capability.SHADER)
  BLOCK,
  @Obsolete("Use `Block` on a struct in the storage class `StorageBuffer`.")
  @Case(value = 3, spelling = "BufferBlock")
  @Requires(capabilities = Capability.SHADER, until = Version.V1_3)
  BUFFER_BLOCK,
  @Case(value = 4, spelling = "RowMajor")
  @Requires(capabilities = Capability.MATRIX)
  ROW_MAJOR,
  @Case(value = 5, spelling = "ColMajor")
  @Requires(capabilities = Capability.MATRIX)
  COL_MAJOR,
  @Case(value = 6, spelling = "ArrayStride")
  @Requires(capabilities = Capability.SHADER)
  ARRAY_STRIDE,
  @Case(value = 7, spelling = "MatrixStride")
  @Requires(capabilities = Capability.MATRIX)
  MATRIX_STRIDE,
  @Case(value = 8, spelling = "GLSLShared")
  @Requires(capabilities = Capability.SHADER)
  GLSL_SHARED,
  @Case(value = 9, spelling = "GLSLPacked")
  @Requires(capabilities = Capability.SHADER)
  GLSL_PACKED,
  @Case(value = 10, spelling = "CPacked")
  @Requires(capabilities = Capability.KERNEL)
  C_PACKED,
  @Case(value = 11, spelling = "BuiltIn")
  BUILT_IN,
  @Case(value = 13, spelling = "NoPerspective")
  @Requires(capabilities = Capability.SHADER)
  NO_PERSPECTIVE,
  @Case(value = 14, spelling = "Flat")
  @Requires(capabilities = Capability.SHADER)
  FLAT,
  @Case(value = 15, spelling = "Patch")
  @Requires(capabilities = Capability.TESSELLATION)
  PATCH,
  @Case(value = 16, spelling = "Centroid")
  @Requires(capabilities = Capability.SHADER)
  CENTROID,
  @Case(value = 17, spelling = "Sample")
  @Requires(capabilities = Capability.SAMPLE_RATE_SHADING)
  SAMPLE,
  @Case(value = 18, spelling = "Invariant")
  @Requires(capabilities = Capability.SHADER)
  INVARIANT,
  @Case(value = 19, spelling = "Restrict")
  RESTRICT,
  @Case(value = 20, spelling = "Aliased")
  ALIASED,
  @Case(value = 21, spelling = "Volatile")
  VOLATILE,
  @Case(value = 22, spelling = "Constant")
  @Requires(capabilities = Capability.KERNEL)
  CONSTANT,
  @Case(value = 23, spelling = "Coherent")
  COHERENT,
  @Case(value = 24, spelling = "NonWritable")
  @RequiresIf(when = PointerConditions.OwnReadOnlyVariable.class, since = Version.V1_4)
  NON_WRITABLE,
  @Case(value = 25, spelling = "NonReadable")
  NON_READABLE,
  @Case(value = 26, spelling = "Uniform")
  @Requires(capabilities = {Capability.SHADER, Capability.UNIFORM_DECORATION})
  UNIFORM,
  @Case(value = 27, spelling = "UniformId")
  @Requires(
      capabilities = {Capability.SHADER, Capability.UNIFORM_DECORATION},
      since = Version.V1_4)
  UNIFORM_ID,
  @Case(value = 28, spelling = "SaturatedConversion")
  @Requires(capabilities = Capability.KERNEL)
  SATURATED_CONVERSION,
  @Case(value = 29, spelling = "Stream")
  @Requires(capabilities = Capability.GEOMETRY_STREAMS)
  STREAM,
  @Case(value = 30, spelling = "Location")
  @Requires(capabilities = Capability.SHADER)
  LOCATION,
  @Case(value = 31, spelling = "Component")
  @Requires(capabilities = Capability.SHADER)
  COMPONENT,
  @Case(value = 32, spelling = "Index")
  @Requires(capabilities = Capability.SHADER)
  INDEX,
  @Case(value = 33, spelling = "Binding")
  @Requires(capabilities = Capability.SHADER)
  BINDING,
  @Case(value = 34, spelling = "DescriptorSet")
  @Requires(capabilities = Capability.SHADER)
  DESCRIPTOR_SET,
  @Case(value = 35, spelling = "Offset")
  @Requires(capabilities = Capability.SHADER)
  OFFSET,
  @Case(value = 36, spelling = "XfbBuffer")
  @Requires(capabilities = Capability.TRANSFORM_FEEDBACK)
  XFB_BUFFER,
  @Case(value = 37, spelling = "XfbStride")
  @Requires(capabilities = Capability.TRANSFORM_FEEDBACK)
  XFB_STRIDE,
  @Case(value = 38, spelling = "FuncParamAttr")
  @Requires(capabilities = Capability.KERNEL)
  FUNC_PARAM_ATTR,
  @Case(value = 39, spelling = "FPRoundingMode")
  FP_ROUNDING_MODE,
  @Case(value = 40, spelling = "FPFastMathMode")
  @Requires(capabilities = {Capability.KERNEL, Capability.FLOAT_CONTROLS2})
  FP_FAST_MATH_MODE,
  @Case(value = 41, spelling = "LinkageAttributes")
  @Requires(capabilities = Capability.LINKAGE)
  LINKAGE_ATTRIBUTES,
  @Case(value = 42, spelling = "NoContraction")
  @Requires(capabilities = Capability.SHADER)
  NO_CONTRACTION,
  @Case(value = 43, spelling = "InputAttachmentIndex")
  @Requires(capabilities = Capability.INPUT_ATTACHMENT)
  INPUT_ATTACHMENT_INDEX,
  @Case(value = 44, spelling = "Alignment")
  @Requires(capabilities = Capability.KERNEL)
  ALIGNMENT,
  @Case(value = 45, spelling = "MaxByteOffset")
  @Requires(capabilities = Capability.ADDRESSES, since = Version.V1_1)
  MAX_BYTE_OFFSET,
  @Case(value = 46, spelling = "AlignmentId")
  @Requires(capabilities = Capability.KERNEL, since = Version.V1_2)
  ALIGNMENT_ID,
  @Case(value = 47, spelling = "MaxByteOffsetId")
  @Requires(capabilities = Capability.ADDRESSES, since = Version.V1_2)
  MAX_BYTE_OFFSET_ID,
  @Case(value = 4216, spelling = "SaturatedToLargestFloat8NormalConversionEXT")
  @Requires(capabilities = Capability.FLOAT8_EXT)
  SATURATED_TO_LARGEST_FLOAT8_NORMAL_CONVERSION_EXT,
  @Case(value = 4469, spelling = "NoSignedWrap")
  @Requires(extensions = Extension.SPV_KHR_NO_INTEGER_WRAP_DECORATION, since = Version.V1_4)
  NO_SIGNED_WRAP,
  @Case(value = 4470, spelling = "NoUnsignedWrap")
  @Requires(extensions = Extension.SPV_KHR_NO_INTEGER_WRAP_DECORATION, since = Version.V1_4)
  NO_UNSIGNED_WRAP,
  @Case(value = 4487, spelling = "WeightTextureQCOM")
  @Requires(extensions = Extension.SPV_QCOM_IMAGE_PROCESSING)
  WEIGHT_TEXTURE_QCOM,
  @Case(value = 4488, spelling = "BlockMatchTextureQCOM")
  @Requires(extensions = Extension.SPV_QCOM_IMAGE_PROCESSING)
  BLOCK_MATCH_TEXTURE_QCOM,
  @Case(value = 4499, spelling = "BlockMatchSamplerQCOM")
  @Requires(extensions = Extension.SPV_QCOM_IMAGE_PROCESSING2)
  BLOCK_MATCH_SAMPLER_QCOM,
  @Case(value = 4999, spelling = "ExplicitInterpAMD")
  @Requires(extensions = Extension.SPV_AMD_SHADER_EXPLICIT_VERTEX_PARAMETER)
  EXPLICIT_INTERP_AMD,
  @Case(value = 5019, spelling = "NodeSharesPayloadLimitsWithAMDX")
  @Requires(capabilities = Capability.SHADER_ENQUEUE_AMDX)
  NODE_SHARES_PAYLOAD_LIMITS_WITH_AMDX,
  @Case(value = 5020, spelling = "NodeMaxPayloadsAMDX")
  @Requires(capabilities = Capability.SHADER_ENQUEUE_AMDX)
  NODE_MAX_PAYLOADS_AMDX,
  @Case(value = 5078, spelling = "TrackFinishWritingAMDX")
  @Requires(capabilities = Capability.SHADER_ENQUEUE_AMDX)
  TRACK_FINISH_WRITING_AMDX,
  @Case(value = 5091, spelling = "PayloadNodeNameAMDX")
  @Requires(capabilities = Capability.SHADER_ENQUEUE_AMDX)
  PAYLOAD_NODE_NAME_AMDX,
  @Case(value = 5098, spelling = "PayloadNodeBaseIndexAMDX")
  @Requires(capabilities = Capability.SHADER_ENQUEUE_AMDX)
  PAYLOAD_NODE_BASE_INDEX_AMDX,
  @Case(value = 5099, spelling = "PayloadNodeSparseArrayAMDX")
  @Requires(capabilities = Capability.SHADER_ENQUEUE_AMDX)
  PAYLOAD_NODE_SPARSE_ARRAY_AMDX,
  @Case(value = 5100, spelling = "PayloadNodeArraySizeAMDX")
  @Requires(capabilities = Capability.SHADER_ENQUEUE_AMDX)
  PAYLOAD_NODE_ARRAY_SIZE_AMDX,
  @Case(value = 5105, spelling = "PayloadDispatchIndirectAMDX")
  @Requires(capabilities = Capability.SHADER_ENQUEUE_AMDX)
  PAYLOAD_DISPATCH_INDIRECT_AMDX,
  @Case(value = 5124, spelling = "ArrayStrideIdEXT")
  @Requires(capabilities = Capability.DESCRIPTOR_HEAP_EXT)
  ARRAY_STRIDE_ID_EXT,
  @Case(value = 5125, spelling = "OffsetIdEXT")
  @Requires(capabilities = Capability.DESCRIPTOR_HEAP_EXT)
  OFFSET_ID_EXT,
  @Case(value = 5145, spelling = "UTFEncodedKHR")
  @Requires(capabilities = Capability.CONSTANT_DATA_KHR)
  UTF_ENCODED_KHR,
  @Case(value = 5248, spelling = "OverrideCoverageNV")
  @Requires(
      capabilities = Capability.SAMPLE_MASK_OVERRIDE_COVERAGE_NV,
      extensions = Extension.SPV_NV_SAMPLE_MASK_OVERRIDE_COVERAGE)
  OVERRIDE_COVERAGE_NV,
  @Case(value = 5250, spelling = "PassthroughNV")
  @Requires(
      capabilities = Capability.GEOMETRY_SHADER_PASSTHROUGH_NV,
      extensions = Extension.SPV_NV_GEOMETRY_SHADER_PASSTHROUGH)
  PASSTHROUGH_NV,
  @Case(value = 5252, spelling = "ViewportRelativeNV")
  @Requires(capabilities = Capability.SHADER_VIEWPORT_MASK_NV)
  VIEWPORT_RELATIVE_NV,
  @Case(value = 5256, spelling = "SecondaryViewportRelativeNV")
  @Requires(
      capabilities = Capability.SHADER_STEREO_VIEW_NV,
      extensions = Extension.SPV_NV_STEREO_VIEW_RENDERING)
  SECONDARY_VIEWPORT_RELATIVE_NV,
  @Case(value = 5271, spelling = "PerPrimitiveEXT", formerSpellings = "PerPrimitiveNV")
  @Requires(
      capabilities = {Capability.MESH_SHADING_NV, Capability.MESH_SHADING_EXT},
      extensions = {Extension.SPV_NV_MESH_SHADER, Extension.SPV_EXT_MESH_SHADER})
  PER_PRIMITIVE_EXT,
  @Case(value = 5272, spelling = "PerViewNV")
  @Requires(capabilities = Capability.MESH_SHADING_NV, extensions = Extension.SPV_NV_MESH_SHADER)
  PER_VIEW_NV,
  @Case(value = 5273, spelling = "PerTaskNV")
  @Requires(capabilities = Capability.MESH_SHADING_NV, extensions = Extension.SPV_NV_MESH_SHADER)
  PER_TASK_NV,
  @Case(value = 5285, spelling = "PerVertexKHR", formerSpellings = "PerVertexNV")
  @Requires(
      capabilities = Capability.FRAGMENT_BARYCENTRIC_KHR,
      extensions = {
        Extension.SPV_NV_FRAGMENT_SHADER_BARYCENTRIC,
        Extension.SPV_KHR_FRAGMENT_SHADER_BARYCENTRIC
      })
  PER_VERTEX_KHR,
  @Case(value = 5300, spelling = "NonUniform", formerSpellings = "NonUniformEXT")
  @Requires(
      capabilities = Capability.SHADER_NON_UNIFORM,
      extensions = Extension.SPV_EXT_DESCRIPTOR_INDEXING,
      since = Version.V1_5)
  NON_UNIFORM,
  @Case(value = 5355, spelling = "RestrictPointer", formerSpellings = "RestrictPointerEXT")
  @Requires(
      capabilities = Capability.PHYSICAL_STORAGE_BUFFER_ADDRESSES,
      extensions = {
        Extension.SPV_EXT_PHYSICAL_STORAGE_BUFFER,
        Extension.SPV_KHR_PHYSICAL_STORAGE_BUFFER
      },
      since = Version.V1_5)
  RESTRICT_POINTER,
  @Case(value = 5356, spelling = "AliasedPointer", formerSpellings = "AliasedPointerEXT")
  @Requires(
      capabilities = Capability.PHYSICAL_STORAGE_BUFFER_ADDRESSES,
      extensions = {
        Extension.SPV_EXT_PHYSICAL_STORAGE_BUFFER,
        Extension.SPV_KHR_PHYSICAL_STORAGE_BUFFER
      },
      since = Version.V1_5)
  ALIASED_POINTER,
  @Case(value = 5358, spelling = "MemberOffsetNV")
  @Requires(capabilities = Capability.PUSH_CONSTANT_BANKS_NV)
  MEMBER_OFFSET_NV,
  @Case(value = 5386, spelling = "HitObjectShaderRecordBufferNV")
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  HIT_OBJECT_SHADER_RECORD_BUFFER_NV,
  @Case(value = 5389, spelling = "HitObjectShaderRecordBufferEXT")
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  HIT_OBJECT_SHADER_RECORD_BUFFER_EXT,
  @Case(value = 5397, spelling = "BankNV")
  @Requires(capabilities = Capability.PUSH_CONSTANT_BANKS_NV)
  BANK_NV,
  @Case(value = 5398, spelling = "BindlessSamplerNV")
  @Requires(capabilities = Capability.BINDLESS_TEXTURE_NV)
  BINDLESS_SAMPLER_NV,
  @Case(value = 5399, spelling = "BindlessImageNV")
  @Requires(capabilities = Capability.BINDLESS_TEXTURE_NV)
  BINDLESS_IMAGE_NV,
  @Case(value = 5400, spelling = "BoundSamplerNV")
  @Requires(capabilities = Capability.BINDLESS_TEXTURE_NV)
  BOUND_SAMPLER_NV,
  @Case(value = 5401, spelling = "BoundImageNV")
  @Requires(capabilities = Capability.BINDLESS_TEXTURE_NV)
  BOUND_IMAGE_NV,
  @Case(value = 5440, spelling = "CooperativeMatrixTransposeEXT")
  @Requires(capabilities = Capability.COOPERATIVE_MATRIX_CONVERSIONS_EXT)
  COOPERATIVE_MATRIX_TRANSPOSE_EXT,
  @Case(value = 5599, spelling = "SIMTCallINTEL")
  @Requires(capabilities = Capability.VECTOR_COMPUTE_INTEL)
  SIMT_CALL_INTEL,
  @Case(value = 5602, spelling = "ReferencedIndirectlyINTEL")
  @Requires(
      capabilities = Capability.INDIRECT_REFERENCES_INTEL,
      extensions = Extension.SPV_INTEL_FUNCTION_POINTERS)
  REFERENCED_INDIRECTLY_INTEL,
  @Case(value = 5607, spelling = "ClobberINTEL")
  @Requires(capabilities = Capability.ASM_INTEL)
  CLOBBER_INTEL,
  @Case(value = 5608, spelling = "SideEffectsINTEL")
  @Requires(capabilities = Capability.ASM_INTEL)
  SIDE_EFFECTS_INTEL,
  @Case(value = 5624, spelling = "VectorComputeVariableINTEL")
  @Requires(capabilities = Capability.VECTOR_COMPUTE_INTEL)
  VECTOR_COMPUTE_VARIABLE_INTEL,
  @Case(value = 5625, spelling = "FuncParamIOKindINTEL")
  @Requires(capabilities = Capability.VECTOR_COMPUTE_INTEL)
  FUNC_PARAM_IO_KIND_INTEL,
  @Case(value = 5626, spelling = "VectorComputeFunctionINTEL")
  @Requires(capabilities = Capability.VECTOR_COMPUTE_INTEL)
  VECTOR_COMPUTE_FUNCTION_INTEL,
  @Case(value = 5627, spelling = "StackCallINTEL")
  @Requires(capabilities = Capability.VECTOR_COMPUTE_INTEL)
  STACK_CALL_INTEL,
  @Case(value = 5628, spelling = "GlobalVariableOffsetINTEL")
  @Requires(capabilities = Capability.VECTOR_COMPUTE_INTEL)
  GLOBAL_VARIABLE_OFFSET_INTEL,
  @Case(value = 5634, spelling = "CounterBuffer", formerSpellings = "HlslCounterBufferGOOGLE")
  @Requires(extensions = Extension.SPV_GOOGLE_HLSL_FUNCTIONALITY1, since = Version.V1_4)
  COUNTER_BUFFER,
  @Case(value = 5635, spelling = "UserSemantic", formerSpellings = "HlslSemanticGOOGLE")
  @Requires(extensions = Extension.SPV_GOOGLE_HLSL_FUNCTIONALITY1, since = Version.V1_4)
  USER_SEMANTIC,
  @Case(value = 5636, spelling = "UserTypeGOOGLE")
  @Requires(extensions = Extension.SPV_GOOGLE_USER_TYPE)
  USER_TYPE_GOOGLE,
  @Case(value = 5822, spelling = "FunctionRoundingModeINTEL")
  @Requires(capabilities = Capability.FUNCTION_FLOAT_CONTROL_INTEL)
  FUNCTION_ROUNDING_MODE_INTEL,
  @Case(value = 5823, spelling = "FunctionDenormModeINTEL")
  @Requires(capabilities = Capability.FUNCTION_FLOAT_CONTROL_INTEL)
  FUNCTION_DENORM_MODE_INTEL,
  @Case(value = 5825, spelling = "RegisterINTEL", formerSpellings = "RegisterALTERA")
  @Requires(capabilities = Capability.FPGA_MEMORY_ATTRIBUTES_ALTERA)
  REGISTER_ALTERA,
  @Case(value = 5826, spelling = "MemoryINTEL", formerSpellings = "MemoryALTERA")
  @Requires(capabilities = Capability.FPGA_MEMORY_ATTRIBUTES_ALTERA)
  MEMORY_ALTERA,
  @Case(value = 5827, spelling = "NumbanksINTEL", formerSpellings = "NumbanksALTERA")
  @Requires(capabilities = Capability.FPGA_MEMORY_ATTRIBUTES_ALTERA)
  NUMBANKS_ALTERA,
  @Case(value = 5828, spelling = "BankwidthINTEL", formerSpellings = "BankwidthALTERA")
  @Requires(capabilities = Capability.FPGA_MEMORY_ATTRIBUTES_ALTERA)
  BANKWIDTH_ALTERA,
  @Case(
      value = 5829,
      spelling = "MaxPrivateCopiesINTEL",
      formerSpellings = "MaxPrivateCopiesALTERA")
  @Requires(capabilities = Capability.FPGA_MEMORY_ATTRIBUTES_ALTERA)
  MAX_PRIVATE_COPIES_ALTERA,
  @Case(value = 5830, spelling = "SinglepumpINTEL", formerSpellings = "SinglepumpALTERA")
  @Requires(capabilities = Capability.FPGA_MEMORY_ATTRIBUTES_ALTERA)
  SINGLEPUMP_ALTERA,
  @Case(value = 5831, spelling = "DoublepumpINTEL", formerSpellings = "DoublepumpALTERA")
  @Requires(capabilities = Capability.FPGA_MEMORY_ATTRIBUTES_ALTERA)
  DOUBLEPUMP_ALTERA,
  @Case(value = 5832, spelling = "MaxReplicatesINTEL", formerSpellings = "MaxReplicatesALTERA")
  @Requires(capabilities = Capability.FPGA_MEMORY_ATTRIBUTES_ALTERA)
  MAX_REPLICATES_ALTERA,
  @Case(value = 5833, spelling = "SimpleDualPortINTEL", formerSpellings = "SimpleDualPortALTERA")
  @Requires(capabilities = Capability.FPGA_MEMORY_ATTRIBUTES_ALTERA)
  SIMPLE_DUAL_PORT_ALTERA,
  @Case(value = 5834, spelling = "MergeINTEL", formerSpellings = "MergeALTERA")
  @Requires(capabilities = Capability.FPGA_MEMORY_ATTRIBUTES_ALTERA)
  MERGE_ALTERA,
  @Case(value = 5835, spelling = "BankBitsINTEL", formerSpellings = "BankBitsALTERA")
  @Requires(capabilities = Capability.FPGA_MEMORY_ATTRIBUTES_ALTERA)
  BANK_BITS_ALTERA,
  @Case(value = 5836, spelling = "ForcePow2DepthINTEL", formerSpellings = "ForcePow2DepthALTERA")
  @Requires(capabilities = Capability.FPGA_MEMORY_ATTRIBUTES_ALTERA)
  FORCE_POW_2_DEPTH_ALTERA,
  @Case(value = 5883, spelling = "StridesizeALTERA", formerSpellings = "StridesizeINTEL")
  @Requires(capabilities = Capability.FPGA_MEMORY_ATTRIBUTES_ALTERA)
  STRIDESIZE_ALTERA,
  @Case(value = 5884, spelling = "WordsizeALTERA", formerSpellings = "WordsizeINTEL")
  @Requires(capabilities = Capability.FPGA_MEMORY_ATTRIBUTES_ALTERA)
  WORDSIZE_ALTERA,
  @Case(value = 5885, spelling = "TrueDualPortALTERA", formerSpellings = "TrueDualPortINTEL")
  @Requires(capabilities = Capability.FPGA_MEMORY_ATTRIBUTES_ALTERA)
  TRUE_DUAL_PORT_ALTERA,
  @Case(value = 5899, spelling = "BurstCoalesceINTEL", formerSpellings = "BurstCoalesceALTERA")
  @Requires(capabilities = Capability.FPGA_MEMORY_ACCESSES_ALTERA)
  BURST_COALESCE_ALTERA,
  @Case(value = 5900, spelling = "CacheSizeINTEL", formerSpellings = "CacheSizeALTERA")
  @Requires(capabilities = Capability.FPGA_MEMORY_ACCESSES_ALTERA)
  CACHE_SIZE_ALTERA,
  @Case(
      value = 5901,
      spelling = "DontStaticallyCoalesceINTEL",
      formerSpellings = "DontStaticallyCoalesceALTERA")
  @Requires(capabilities = Capability.FPGA_MEMORY_ACCESSES_ALTERA)
  DONT_STATICALLY_COALESCE_ALTERA,
  @Case(value = 5902, spelling = "PrefetchINTEL", formerSpellings = "PrefetchALTERA")
  @Requires(capabilities = Capability.FPGA_MEMORY_ACCESSES_ALTERA)
  PREFETCH_ALTERA,
  @Case(value = 5905, spelling = "StallEnableINTEL", formerSpellings = "StallEnableALTERA")
  @Requires(capabilities = Capability.FPGA_CLUSTER_ATTRIBUTES_ALTERA)
  STALL_ENABLE_ALTERA,
  @Case(
      value = 5907,
      spelling = "FuseLoopsInFunctionINTEL",
      formerSpellings = "FuseLoopsInFunctionALTERA")
  @Requires(capabilities = Capability.LOOP_FUSE_ALTERA)
  FUSE_LOOPS_IN_FUNCTION_ALTERA,
  @Case(value = 5909, spelling = "MathOpDSPModeALTERA", formerSpellings = "MathOpDSPModeINTEL")
  @Requires(capabilities = Capability.FPGADSP_CONTROL_ALTERA)
  MATH_OP_DSP_MODE_ALTERA,
  @Case(value = 5914, spelling = "AliasScopeINTEL")
  @Requires(capabilities = Capability.MEMORY_ACCESS_ALIASING_INTEL)
  ALIAS_SCOPE_INTEL,
  @Case(value = 5915, spelling = "NoAliasINTEL")
  @Requires(capabilities = Capability.MEMORY_ACCESS_ALIASING_INTEL)
  NO_ALIAS_INTEL,
  @Case(
      value = 5917,
      spelling = "InitiationIntervalALTERA",
      formerSpellings = "InitiationIntervalINTEL")
  @Requires(capabilities = Capability.FPGA_INVOCATION_PIPELINING_ATTRIBUTES_ALTERA)
  INITIATION_INTERVAL_ALTERA,
  @Case(value = 5918, spelling = "MaxConcurrencyALTERA", formerSpellings = "MaxConcurrencyINTEL")
  @Requires(capabilities = Capability.FPGA_INVOCATION_PIPELINING_ATTRIBUTES_ALTERA)
  MAX_CONCURRENCY_ALTERA,
  @Case(value = 5919, spelling = "PipelineEnableALTERA", formerSpellings = "PipelineEnableINTEL")
  @Requires(capabilities = Capability.FPGA_INVOCATION_PIPELINING_ATTRIBUTES_ALTERA)
  PIPELINE_ENABLE_ALTERA,
  @Case(value = 5921, spelling = "BufferLocationINTEL", formerSpellings = "BufferLocationALTERA")
  @Requires(capabilities = Capability.FPGA_BUFFER_LOCATION_ALTERA)
  BUFFER_LOCATION_ALTERA,
  @Case(value = 5944, spelling = "IOPipeStorageINTEL", formerSpellings = "IOPipeStorageALTERA")
  @Requires(capabilities = Capability.IO_PIPES_ALTERA)
  IO_PIPE_STORAGE_ALTERA,
  @Case(value = 6080, spelling = "FunctionFloatingPointModeINTEL")
  @Requires(capabilities = Capability.FUNCTION_FLOAT_CONTROL_INTEL)
  FUNCTION_FLOATING_POINT_MODE_INTEL,
  @Case(value = 6085, spelling = "SingleElementVectorINTEL")
  @Requires(capabilities = Capability.VECTOR_COMPUTE_INTEL)
  SINGLE_ELEMENT_VECTOR_INTEL,
  @Case(value = 6087, spelling = "VectorComputeCallableFunctionINTEL")
  @Requires(capabilities = Capability.VECTOR_COMPUTE_INTEL)
  VECTOR_COMPUTE_CALLABLE_FUNCTION_INTEL,
  @Case(value = 6140, spelling = "MediaBlockIOINTEL")
  @Requires(capabilities = Capability.VECTOR_COMPUTE_INTEL)
  MEDIA_BLOCK_IO_INTEL,
  @Case(value = 6151, spelling = "StallFreeALTERA", formerSpellings = "StallFreeINTEL")
  @Requires(capabilities = Capability.FPGA_CLUSTER_ATTRIBUTES_V2_ALTERA)
  STALL_FREE_ALTERA,
  @Case(value = 6170, spelling = "FPMaxErrorDecorationINTEL")
  @Requires(capabilities = Capability.FP_MAX_ERROR_INTEL)
  FP_MAX_ERROR_DECORATION_INTEL,
  @Case(
      value = 6172,
      spelling = "LatencyControlLabelALTERA",
      formerSpellings = "LatencyControlLabelINTEL")
  @Requires(capabilities = Capability.FPGA_LATENCY_CONTROL_ALTERA)
  LATENCY_CONTROL_LABEL_ALTERA,
  @Case(
      value = 6173,
      spelling = "LatencyControlConstraintALTERA",
      formerSpellings = "LatencyControlConstraintINTEL")
  @Requires(capabilities = Capability.FPGA_LATENCY_CONTROL_ALTERA)
  LATENCY_CONTROL_CONSTRAINT_ALTERA,
  @Case(
      value = 6175,
      spelling = "ConduitKernelArgumentALTERA",
      formerSpellings = "ConduitKernelArgumentINTEL")
  @Requires(capabilities = Capability.FPGA_ARGUMENT_INTERFACES_ALTERA)
  CONDUIT_KERNEL_ARGUMENT_ALTERA,
  @Case(
      value = 6176,
      spelling = "RegisterMapKernelArgumentALTERA",
      formerSpellings = "RegisterMapKernelArgumentINTEL")
  @Requires(capabilities = Capability.FPGA_ARGUMENT_INTERFACES_ALTERA)
  REGISTER_MAP_KERNEL_ARGUMENT_ALTERA,
  @Case(
      value = 6177,
      spelling = "MMHostInterfaceAddressWidthALTERA",
      formerSpellings = "MMHostInterfaceAddressWidthINTEL")
  @Requires(capabilities = Capability.FPGA_ARGUMENT_INTERFACES_ALTERA)
  MM_HOST_INTERFACE_ADDRESS_WIDTH_ALTERA,
  @Case(
      value = 6178,
      spelling = "MMHostInterfaceDataWidthALTERA",
      formerSpellings = "MMHostInterfaceDataWidthINTEL")
  @Requires(capabilities = Capability.FPGA_ARGUMENT_INTERFACES_ALTERA)
  MM_HOST_INTERFACE_DATA_WIDTH_ALTERA,
  @Case(
      value = 6179,
      spelling = "MMHostInterfaceLatencyALTERA",
      formerSpellings = "MMHostInterfaceLatencyINTEL")
  @Requires(capabilities = Capability.FPGA_ARGUMENT_INTERFACES_ALTERA)
  MM_HOST_INTERFACE_LATENCY_ALTERA,
  @Case(
      value = 6180,
      spelling = "MMHostInterfaceReadWriteModeALTERA",
      formerSpellings = "MMHostInterfaceReadWriteModeINTEL")
  @Requires(capabilities = Capability.FPGA_ARGUMENT_INTERFACES_ALTERA)
  MM_HOST_INTERFACE_READ_WRITE_MODE_ALTERA,
  @Case(
      value = 6181,
      spelling = "MMHostInterfaceMaxBurstALTERA",
      formerSpellings = "MMHostInterfaceMaxBurstINTEL")
  @Requires(capabilities = Capability.FPGA_ARGUMENT_INTERFACES_ALTERA)
  MM_HOST_INTERFACE_MAX_BURST_ALTERA,
  @Case(
      value = 6182,
      spelling = "MMHostInterfaceWaitRequestALTERA",
      formerSpellings = "MMHostInterfaceWaitRequestINTEL")
  @Requires(capabilities = Capability.FPGA_ARGUMENT_INTERFACES_ALTERA)
  MM_HOST_INTERFACE_WAIT_REQUEST_ALTERA,
  @Case(
      value = 6183,
      spelling = "StableKernelArgumentALTERA",
      formerSpellings = "StableKernelArgumentINTEL")
  @Requires(capabilities = Capability.FPGA_ARGUMENT_INTERFACES_ALTERA)
  STABLE_KERNEL_ARGUMENT_ALTERA,
  @Case(value = 6188, spelling = "HostAccessINTEL")
  @Requires(capabilities = Capability.GLOBAL_VARIABLE_HOST_ACCESS_INTEL)
  HOST_ACCESS_INTEL,
  @Case(value = 6190, spelling = "InitModeALTERA", formerSpellings = "InitModeINTEL")
  @Requires(capabilities = Capability.GLOBAL_VARIABLE_FPGA_DECORATIONS_ALTERA)
  INIT_MODE_ALTERA,
  @Case(
      value = 6191,
      spelling = "ImplementInRegisterMapALTERA",
      formerSpellings = "ImplementInRegisterMapINTEL")
  @Requires(capabilities = Capability.GLOBAL_VARIABLE_FPGA_DECORATIONS_ALTERA)
  IMPLEMENT_IN_REGISTER_MAP_ALTERA,
  @Case(value = 6247, spelling = "ConditionalINTEL")
  @Requires(capabilities = Capability.SPEC_CONDITIONAL_INTEL)
  CONDITIONAL_INTEL,
  @Case(value = 6442, spelling = "CacheControlLoadINTEL")
  @Requires(capabilities = Capability.CACHE_CONTROLS_INTEL)
  CACHE_CONTROL_LOAD_INTEL,
  @Case(value = 6443, spelling = "CacheControlStoreINTEL")
  @Requires(capabilities = Capability.CACHE_CONTROLS_INTEL)
  CACHE_CONTROL_STORE_INTEL,
  @Case(value = 7040, spelling = "IntrinsicSAMSUNG")
  @Requires(capabilities = Capability.INTRINSIC_SAMSUNG)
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
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.decorationKind().rules(this, ruleClass);
  }
}
