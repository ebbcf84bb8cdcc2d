package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Availability;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.internal.requirement.ImpliedBy;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A feature that a module declares before it uses it. The capabilities that a case requires are
 * those that it implies, so they need not be listed.
 */
@EnumDef(name = "capability")
public enum Capability implements Enumerant {
  @Case(value = 0, spelling = "Matrix")
  MATRIX,
  @Case(value = 1, spelling = "Shader")
  @Requires(capabilities = MATRIX)
  SHADER,
  @Case(value = 2, spelling = "Geometry")
  @Requires(capabilities = SHADER)
  GEOMETRY,
  @Case(value = 3, spelling = "Tessellation")
  @Requires(capabilities = SHADER)
  TESSELLATION,
  @Case(value = 4, spelling = "Addresses")
  ADDRESSES,
  @Case(value = 5, spelling = "Linkage")
  LINKAGE,
  @Case(value = 6, spelling = "Kernel")
  KERNEL,
  @Case(value = 7, spelling = "Vector16")
  @Requires(capabilities = KERNEL)
  VECTOR16,
  @Case(value = 8, spelling = "Float16Buffer")
  @Requires(capabilities = KERNEL)
  FLOAT16_BUFFER,
  @Case(value = 9, spelling = "Float16")
  FLOAT16,
  @Case(value = 10, spelling = "Float64")
  FLOAT64,
  @Case(value = 11, spelling = "Int64")
  INT64,
  @Case(value = 12, spelling = "Int64Atomics")
  @Requires(capabilities = INT64)
  INT64_ATOMICS,
  @Case(value = 13, spelling = "ImageBasic")
  @Requires(capabilities = KERNEL)
  IMAGE_BASIC,
  @Case(value = 14, spelling = "ImageReadWrite")
  @Requires(capabilities = IMAGE_BASIC)
  IMAGE_READ_WRITE,
  @Case(value = 15, spelling = "ImageMipmap")
  @Requires(capabilities = IMAGE_BASIC)
  IMAGE_MIPMAP,
  @Case(value = 17, spelling = "Pipes")
  @Requires(capabilities = KERNEL)
  PIPES,
  @Case(value = 18, spelling = "Groups")
  GROUPS,
  @Case(value = 19, spelling = "DeviceEnqueue")
  @Requires(capabilities = KERNEL)
  DEVICE_ENQUEUE,
  @Case(value = 20, spelling = "LiteralSampler")
  @Requires(capabilities = KERNEL)
  LITERAL_SAMPLER,
  @Case(value = 21, spelling = "AtomicStorage")
  @Requires(capabilities = SHADER)
  ATOMIC_STORAGE,
  @Case(value = 22, spelling = "Int16")
  INT16,
  @Case(value = 23, spelling = "TessellationPointSize")
  @Requires(capabilities = TESSELLATION)
  TESSELLATION_POINT_SIZE,
  @Case(value = 24, spelling = "GeometryPointSize")
  @Requires(capabilities = GEOMETRY)
  GEOMETRY_POINT_SIZE,
  @Case(value = 25, spelling = "ImageGatherExtended")
  @Requires(capabilities = SHADER)
  IMAGE_GATHER_EXTENDED,
  @Case(value = 27, spelling = "StorageImageMultisample")
  @Requires(capabilities = SHADER)
  STORAGE_IMAGE_MULTISAMPLE,
  @Case(value = 28, spelling = "UniformBufferArrayDynamicIndexing")
  @Requires(capabilities = SHADER)
  UNIFORM_BUFFER_ARRAY_DYNAMIC_INDEXING,
  @Case(value = 29, spelling = "SampledImageArrayDynamicIndexing")
  @Requires(capabilities = SHADER)
  SAMPLED_IMAGE_ARRAY_DYNAMIC_INDEXING,
  @Case(value = 30, spelling = "StorageBufferArrayDynamicIndexing")
  @Requires(capabilities = SHADER)
  STORAGE_BUFFER_ARRAY_DYNAMIC_INDEXING,
  @Case(value = 31, spelling = "StorageImageArrayDynamicIndexing")
  @Requires(capabilities = SHADER)
  STORAGE_IMAGE_ARRAY_DYNAMIC_INDEXING,
  @Case(value = 32, spelling = "ClipDistance")
  @Requires(capabilities = SHADER)
  CLIP_DISTANCE,
  @Case(value = 33, spelling = "CullDistance")
  @Requires(capabilities = SHADER)
  CULL_DISTANCE,
  @Case(value = 34, spelling = "ImageCubeArray")
  IMAGE_CUBE_ARRAY,
  @Case(value = 35, spelling = "SampleRateShading")
  @Requires(capabilities = SHADER)
  SAMPLE_RATE_SHADING,
  @Case(value = 36, spelling = "ImageRect")
  IMAGE_RECT,
  @Case(value = 37, spelling = "SampledRect")
  @Requires(capabilities = SHADER)
  @ImpliedBy(IMAGE_RECT)
  SAMPLED_RECT,
  @Case(value = 38, spelling = "GenericPointer")
  @Requires(capabilities = ADDRESSES)
  GENERIC_POINTER,
  @Case(value = 39, spelling = "Int8")
  INT8,
  @Case(value = 40, spelling = "InputAttachment")
  @Requires(capabilities = SHADER)
  INPUT_ATTACHMENT,
  @Case(value = 41, spelling = "SparseResidency")
  @Requires(capabilities = SHADER)
  SPARSE_RESIDENCY,
  @Case(value = 42, spelling = "MinLod")
  @Requires(capabilities = SHADER)
  MIN_LOD,
  @Case(value = 43, spelling = "Sampled1D")
  SAMPLED_1D,
  @Case(value = 44, spelling = "Image1D")
  @Requires(capabilities = SAMPLED_1D)
  IMAGE_1D,
  @Case(value = 45, spelling = "SampledCubeArray")
  @Requires(capabilities = SHADER)
  @ImpliedBy(IMAGE_CUBE_ARRAY)
  SAMPLED_CUBE_ARRAY,
  @Case(value = 46, spelling = "SampledBuffer")
  SAMPLED_BUFFER,
  @Case(value = 47, spelling = "ImageBuffer")
  @Requires(capabilities = SAMPLED_BUFFER)
  IMAGE_BUFFER,
  @Case(value = 48, spelling = "ImageMSArray")
  @Requires(capabilities = SHADER)
  IMAGE_MS_ARRAY,
  @Case(value = 49, spelling = "StorageImageExtendedFormats")
  @Requires(capabilities = SHADER)
  STORAGE_IMAGE_EXTENDED_FORMATS,
  @Case(value = 50, spelling = "ImageQuery")
  @Requires(capabilities = SHADER)
  IMAGE_QUERY,
  @Case(value = 51, spelling = "DerivativeControl")
  @Requires(capabilities = SHADER)
  DERIVATIVE_CONTROL,
  @Case(value = 52, spelling = "InterpolationFunction")
  @Requires(capabilities = SHADER)
  INTERPOLATION_FUNCTION,
  @Case(value = 53, spelling = "TransformFeedback")
  @Requires(capabilities = SHADER)
  TRANSFORM_FEEDBACK,
  @Case(value = 54, spelling = "GeometryStreams")
  @Requires(capabilities = GEOMETRY)
  GEOMETRY_STREAMS,
  @Case(value = 55, spelling = "StorageImageReadWithoutFormat")
  @Requires(capabilities = SHADER)
  STORAGE_IMAGE_READ_WITHOUT_FORMAT,
  @Case(value = 56, spelling = "StorageImageWriteWithoutFormat")
  @Requires(capabilities = SHADER)
  STORAGE_IMAGE_WRITE_WITHOUT_FORMAT,
  @Case(value = 57, spelling = "MultiViewport")
  @Requires(capabilities = GEOMETRY)
  MULTI_VIEWPORT,
  @Case(value = 58, spelling = "SubgroupDispatch")
  @Requires(capabilities = DEVICE_ENQUEUE, since = Version.V1_1)
  SUBGROUP_DISPATCH,
  @Case(value = 59, spelling = "NamedBarrier")
  @Requires(capabilities = KERNEL, since = Version.V1_1)
  NAMED_BARRIER,
  @Case(value = 60, spelling = "PipeStorage")
  @Requires(capabilities = PIPES, since = Version.V1_1)
  PIPE_STORAGE,
  @Case(value = 61, spelling = "GroupNonUniform")
  @Requires(since = Version.V1_3)
  GROUP_NON_UNIFORM,
  @Case(value = 62, spelling = "GroupNonUniformVote")
  @Requires(capabilities = GROUP_NON_UNIFORM, since = Version.V1_3)
  GROUP_NON_UNIFORM_VOTE,
  @Case(value = 63, spelling = "GroupNonUniformArithmetic")
  @Requires(capabilities = GROUP_NON_UNIFORM, since = Version.V1_3)
  GROUP_NON_UNIFORM_ARITHMETIC,
  @Case(value = 64, spelling = "GroupNonUniformBallot")
  @Requires(capabilities = GROUP_NON_UNIFORM, since = Version.V1_3)
  GROUP_NON_UNIFORM_BALLOT,
  @Case(value = 65, spelling = "GroupNonUniformShuffle")
  @Requires(capabilities = GROUP_NON_UNIFORM, since = Version.V1_3)
  GROUP_NON_UNIFORM_SHUFFLE,
  @Case(value = 66, spelling = "GroupNonUniformShuffleRelative")
  @Requires(capabilities = GROUP_NON_UNIFORM, since = Version.V1_3)
  GROUP_NON_UNIFORM_SHUFFLE_RELATIVE,
  @Case(value = 67, spelling = "GroupNonUniformClustered")
  @Requires(capabilities = GROUP_NON_UNIFORM, since = Version.V1_3)
  GROUP_NON_UNIFORM_CLUSTERED,
  @Case(value = 68, spelling = "GroupNonUniformQuad")
  @Requires(capabilities = GROUP_NON_UNIFORM, since = Version.V1_3)
  GROUP_NON_UNIFORM_QUAD,
  @Case(value = 69, spelling = "ShaderLayer")
  @Requires(since = Version.V1_5)
  SHADER_LAYER,
  @Case(value = 70, spelling = "ShaderViewportIndex")
  @Requires(since = Version.V1_5)
  SHADER_VIEWPORT_INDEX,
  @Case(value = 71, spelling = "UniformDecoration")
  @Requires(since = Version.V1_6)
  UNIFORM_DECORATION,
  @Case(value = 4165, spelling = "CoreBuiltinsARM")
  @Requires(extensions = Extension.SPV_ARM_CORE_BUILTINS)
  CORE_BUILTINS_ARM,
  @Case(value = 4166, spelling = "TileImageColorReadAccessEXT")
  @Requires(extensions = Extension.SPV_EXT_SHADER_TILE_IMAGE)
  TILE_IMAGE_COLOR_READ_ACCESS_EXT,
  @Case(value = 4167, spelling = "TileImageDepthReadAccessEXT")
  @Requires(extensions = Extension.SPV_EXT_SHADER_TILE_IMAGE)
  TILE_IMAGE_DEPTH_READ_ACCESS_EXT,
  @Case(value = 4168, spelling = "TileImageStencilReadAccessEXT")
  @Requires(extensions = Extension.SPV_EXT_SHADER_TILE_IMAGE)
  TILE_IMAGE_STENCIL_READ_ACCESS_EXT,
  @Case(value = 4174, spelling = "TensorsARM")
  @Requires(extensions = Extension.SPV_ARM_TENSORS)
  TENSORS_ARM,
  @Case(
      value = 4175,
      spelling = "StorageTensorArrayDynamicIndexingEXT",
      formerSpellings = "StorageTensorArrayDynamicIndexingARM")
  @Requires(extensions = Extension.SPV_ARM_TENSORS)
  STORAGE_TENSOR_ARRAY_DYNAMIC_INDEXING_ARM,
  @Case(
      value = 4176,
      spelling = "StorageTensorArrayNonUniformIndexingEXT",
      formerSpellings = "StorageTensorArrayNonUniformIndexingARM")
  @Requires(extensions = Extension.SPV_ARM_TENSORS)
  STORAGE_TENSOR_ARRAY_NON_UNIFORM_INDEXING_ARM,
  @Case(value = 4191, spelling = "GraphARM")
  @Requires(extensions = Extension.SPV_ARM_GRAPH)
  GRAPH_ARM,
  @Case(value = 4201, spelling = "CooperativeMatrixLayoutsARM")
  @Requires(extensions = Extension.SPV_ARM_COOPERATIVE_MATRIX_LAYOUTS)
  COOPERATIVE_MATRIX_LAYOUTS_ARM,
  @Case(value = 4212, spelling = "Float8EXT")
  @Requires(extensions = Extension.SPV_EXT_FLOAT8)
  FLOAT8_EXT,
  @Case(value = 4213, spelling = "Float8CooperativeMatrixEXT")
  @Requires(capabilities = FLOAT8_EXT, extensions = Extension.SPV_EXT_FLOAT8)
  FLOAT8_COOPERATIVE_MATRIX_EXT,
  @Case(value = 4228, spelling = "Float6EXT")
  @Requires(extensions = Extension.SPV_EXT_OCP_MICROSCALING_TYPES)
  FLOAT6_EXT,
  @Case(value = 4229, spelling = "Float4EXT")
  @Requires(extensions = Extension.SPV_EXT_OCP_MICROSCALING_TYPES)
  FLOAT4_EXT,
  @Case(value = 4230, spelling = "Float8UnsignedE8M0EXT")
  @Requires(extensions = Extension.SPV_EXT_OCP_MICROSCALING_TYPES)
  FLOAT8_UNSIGNED_E8M0_EXT,
  @Case(value = 4231, spelling = "MXInt8EXT")
  @Requires(extensions = Extension.SPV_EXT_OCP_MICROSCALING_TYPES)
  MX_INT8_EXT,
  @Case(value = 4232, spelling = "BitcastExtractEXT")
  @Requires(extensions = Extension.SPV_EXT_OCP_MICROSCALING_TYPES)
  BITCAST_EXTRACT_EXT,
  @Case(value = 4422, spelling = "FragmentShadingRateKHR")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_KHR_FRAGMENT_SHADING_RATE)
  FRAGMENT_SHADING_RATE_KHR,
  @Case(value = 4423, spelling = "SubgroupBallotKHR")
  @Requires(extensions = Extension.SPV_KHR_SHADER_BALLOT)
  SUBGROUP_BALLOT_KHR,
  @Case(value = 4427, spelling = "DrawParameters")
  @Requires(
      capabilities = SHADER,
      extensions = Extension.SPV_KHR_SHADER_DRAW_PARAMETERS,
      since = Version.V1_3)
  DRAW_PARAMETERS,
  @Case(value = 4428, spelling = "WorkgroupMemoryExplicitLayoutKHR")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_KHR_WORKGROUP_MEMORY_EXPLICIT_LAYOUT)
  WORKGROUP_MEMORY_EXPLICIT_LAYOUT_KHR,
  @Case(value = 4429, spelling = "WorkgroupMemoryExplicitLayout8BitAccessKHR")
  @Requires(
      capabilities = WORKGROUP_MEMORY_EXPLICIT_LAYOUT_KHR,
      extensions = Extension.SPV_KHR_WORKGROUP_MEMORY_EXPLICIT_LAYOUT)
  WORKGROUP_MEMORY_EXPLICIT_LAYOUT_8_BIT_ACCESS_KHR,
  @Case(value = 4430, spelling = "WorkgroupMemoryExplicitLayout16BitAccessKHR")
  @Requires(
      capabilities = WORKGROUP_MEMORY_EXPLICIT_LAYOUT_KHR,
      extensions = Extension.SPV_KHR_WORKGROUP_MEMORY_EXPLICIT_LAYOUT)
  WORKGROUP_MEMORY_EXPLICIT_LAYOUT_16_BIT_ACCESS_KHR,
  @Case(value = 4431, spelling = "SubgroupVoteKHR")
  @Requires(extensions = Extension.SPV_KHR_SUBGROUP_VOTE)
  SUBGROUP_VOTE_KHR,
  @Case(
      value = 4433,
      spelling = "StorageBuffer16BitAccess",
      formerSpellings = "StorageUniformBufferBlock16")
  @Requires(extensions = Extension.SPV_KHR_16BIT_STORAGE, since = Version.V1_3)
  STORAGE_BUFFER_16_BIT_ACCESS,
  @Case(
      value = 4434,
      spelling = "StorageUniform16",
      formerSpellings = "UniformAndStorageBuffer16BitAccess")
  @Requires(
      capabilities = STORAGE_BUFFER_16_BIT_ACCESS,
      extensions = Extension.SPV_KHR_16BIT_STORAGE,
      since = Version.V1_3)
  UNIFORM_AND_STORAGE_BUFFER_16_BIT_ACCESS,
  @Case(value = 4435, spelling = "StoragePushConstant16")
  @Requires(extensions = Extension.SPV_KHR_16BIT_STORAGE, since = Version.V1_3)
  STORAGE_PUSH_CONSTANT16,
  @Case(value = 4436, spelling = "StorageInputOutput16")
  @Requires(extensions = Extension.SPV_KHR_16BIT_STORAGE, since = Version.V1_3)
  STORAGE_INPUT_OUTPUT16,
  @Case(value = 4437, spelling = "DeviceGroup")
  @Requires(extensions = Extension.SPV_KHR_DEVICE_GROUP, since = Version.V1_3)
  DEVICE_GROUP,
  @Case(value = 4439, spelling = "MultiView")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_KHR_MULTIVIEW, since = Version.V1_3)
  MULTI_VIEW,
  @Case(value = 4441, spelling = "VariablePointersStorageBuffer")
  @Requires(
      capabilities = SHADER,
      extensions = Extension.SPV_KHR_VARIABLE_POINTERS,
      since = Version.V1_3)
  VARIABLE_POINTERS_STORAGE_BUFFER,
  @Case(value = 4442, spelling = "VariablePointers")
  @Requires(
      capabilities = VARIABLE_POINTERS_STORAGE_BUFFER,
      extensions = Extension.SPV_KHR_VARIABLE_POINTERS,
      since = Version.V1_3)
  VARIABLE_POINTERS,
  @Case(value = 4445, spelling = "AtomicStorageOps")
  @Requires(capabilities = ATOMIC_STORAGE, extensions = Extension.SPV_KHR_SHADER_ATOMIC_COUNTER_OPS)
  ATOMIC_STORAGE_OPS,
  @Case(value = 4447, spelling = "SampleMaskPostDepthCoverage")
  @Requires(extensions = Extension.SPV_KHR_POST_DEPTH_COVERAGE)
  SAMPLE_MASK_POST_DEPTH_COVERAGE,
  @Case(value = 4448, spelling = "StorageBuffer8BitAccess")
  @Requires(extensions = Extension.SPV_KHR_8BIT_STORAGE, since = Version.V1_5)
  STORAGE_BUFFER_8_BIT_ACCESS,
  @Case(value = 4449, spelling = "UniformAndStorageBuffer8BitAccess")
  @Requires(
      capabilities = STORAGE_BUFFER_8_BIT_ACCESS,
      extensions = Extension.SPV_KHR_8BIT_STORAGE,
      since = Version.V1_5)
  UNIFORM_AND_STORAGE_BUFFER_8_BIT_ACCESS,
  @Case(value = 4450, spelling = "StoragePushConstant8")
  @Requires(extensions = Extension.SPV_KHR_8BIT_STORAGE, since = Version.V1_5)
  STORAGE_PUSH_CONSTANT8,
  @Case(value = 4464, spelling = "DenormPreserve")
  @Requires(extensions = Extension.SPV_KHR_FLOAT_CONTROLS, since = Version.V1_4)
  DENORM_PRESERVE,
  @Case(value = 4465, spelling = "DenormFlushToZero")
  @Requires(extensions = Extension.SPV_KHR_FLOAT_CONTROLS, since = Version.V1_4)
  DENORM_FLUSH_TO_ZERO,
  @Case(value = 4466, spelling = "SignedZeroInfNanPreserve")
  @Requires(extensions = Extension.SPV_KHR_FLOAT_CONTROLS, since = Version.V1_4)
  SIGNED_ZERO_INF_NAN_PRESERVE,
  @Case(value = 4467, spelling = "RoundingModeRTE")
  @Requires(extensions = Extension.SPV_KHR_FLOAT_CONTROLS, since = Version.V1_4)
  ROUNDING_MODE_RTE,
  @Case(value = 4468, spelling = "RoundingModeRTZ")
  @Requires(extensions = Extension.SPV_KHR_FLOAT_CONTROLS, since = Version.V1_4)
  ROUNDING_MODE_RTZ,
  @Case(value = 4471, spelling = "RayQueryProvisionalKHR")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_KHR_RAY_QUERY)
  RAY_QUERY_PROVISIONAL_KHR,
  @Case(value = 4472, spelling = "RayQueryKHR")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_KHR_RAY_QUERY)
  RAY_QUERY_KHR,
  @Case(value = 4473, spelling = "UntypedPointersKHR")
  @Requires(extensions = Extension.SPV_KHR_UNTYPED_POINTERS)
  UNTYPED_POINTERS_KHR,
  @Case(value = 4478, spelling = "RayTraversalPrimitiveCullingKHR")
  @Requires(
      capabilities = RAY_QUERY_KHR,
      extensions = {Extension.SPV_KHR_RAY_QUERY, Extension.SPV_KHR_RAY_TRACING})
  RAY_TRAVERSAL_PRIMITIVE_CULLING_KHR,
  @Case(value = 4479, spelling = "RayTracingKHR")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_KHR_RAY_TRACING)
  @ImpliedBy(RAY_TRAVERSAL_PRIMITIVE_CULLING_KHR)
  RAY_TRACING_KHR,
  @Case(value = 4484, spelling = "TextureSampleWeightedQCOM")
  @Requires(extensions = Extension.SPV_QCOM_IMAGE_PROCESSING)
  TEXTURE_SAMPLE_WEIGHTED_QCOM,
  @Case(value = 4485, spelling = "TextureBoxFilterQCOM")
  @Requires(extensions = Extension.SPV_QCOM_IMAGE_PROCESSING)
  TEXTURE_BOX_FILTER_QCOM,
  @Case(value = 4486, spelling = "TextureBlockMatchQCOM")
  @Requires(extensions = Extension.SPV_QCOM_IMAGE_PROCESSING)
  TEXTURE_BLOCK_MATCH_QCOM,
  @Case(value = 4495, spelling = "TileShadingQCOM")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_QCOM_TILE_SHADING)
  TILE_SHADING_QCOM,
  @Case(value = 4496, spelling = "CooperativeMatrixConversionQCOM")
  @Requires(extensions = Extension.SPV_QCOM_COOPERATIVE_MATRIX_CONVERSION)
  COOPERATIVE_MATRIX_CONVERSION_QCOM,
  @Case(value = 4498, spelling = "TextureBlockMatch2QCOM")
  @Requires(extensions = Extension.SPV_QCOM_IMAGE_PROCESSING2)
  TEXTURE_BLOCK_MATCH2_QCOM,
  @Case(value = 4539, spelling = "MultipleWaitQueuesQCOM")
  @Requires(extensions = Extension.SPV_QCOM_MULTIPLE_WAIT_QUEUES)
  MULTIPLE_WAIT_QUEUES_QCOM,
  @Case(value = 4543, spelling = "ImageGatherLinearQCOM")
  @Requires(extensions = Extension.SPV_QCOM_IMAGE_PROCESSING3)
  IMAGE_GATHER_LINEAR_QCOM,
  @Case(value = 4544, spelling = "ImageGatherExtendedModesQCOM")
  @Requires(extensions = Extension.SPV_QCOM_IMAGE_PROCESSING3)
  IMAGE_GATHER_EXTENDED_MODES_QCOM,
  @Case(value = 5008, spelling = "Float16ImageAMD")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_AMD_GPU_SHADER_HALF_FLOAT_FETCH)
  FLOAT16_IMAGE_AMD,
  @Case(value = 5009, spelling = "ImageGatherBiasLodAMD")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_AMD_TEXTURE_GATHER_BIAS_LOD)
  IMAGE_GATHER_BIAS_LOD_AMD,
  @Case(value = 5010, spelling = "FragmentMaskAMD")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_AMD_SHADER_FRAGMENT_MASK)
  FRAGMENT_MASK_AMD,
  @Case(value = 5013, spelling = "StencilExportEXT")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_EXT_SHADER_STENCIL_EXPORT)
  STENCIL_EXPORT_EXT,
  @Case(value = 5015, spelling = "ImageReadWriteLodAMD")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_AMD_SHADER_IMAGE_LOAD_STORE_LOD)
  IMAGE_READ_WRITE_LOD_AMD,
  @Case(value = 5016, spelling = "Int64ImageEXT")
  @Requires(capabilities = INT64, extensions = Extension.SPV_EXT_SHADER_IMAGE_INT64)
  INT64_IMAGE_EXT,
  @Case(value = 5055, spelling = "ShaderClockKHR")
  @Requires(extensions = Extension.SPV_KHR_SHADER_CLOCK)
  SHADER_CLOCK_KHR,
  @Case(value = 5067, spelling = "ShaderEnqueueAMDX")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_AMDX_SHADER_ENQUEUE)
  SHADER_ENQUEUE_AMDX,
  @Case(value = 5087, spelling = "QuadControlKHR")
  @Requires(extensions = Extension.SPV_KHR_QUAD_CONTROL)
  QUAD_CONTROL_KHR,
  @Case(value = 5112, spelling = "Int4TypeINTEL")
  @Requires(extensions = Extension.SPV_INTEL_INT4)
  INT4_TYPE_INTEL,
  @Case(value = 5114, spelling = "Int4CooperativeMatrixINTEL")
  @Requires(capabilities = INT4_TYPE_INTEL, extensions = Extension.SPV_INTEL_INT4)
  INT4_COOPERATIVE_MATRIX_INTEL,
  @Case(value = 5116, spelling = "BFloat16TypeKHR")
  @Requires(extensions = Extension.SPV_KHR_BFLOAT16)
  BFLOAT16_TYPE_KHR,
  @Case(value = 5117, spelling = "BFloat16DotProductKHR")
  @Requires(capabilities = BFLOAT16_TYPE_KHR, extensions = Extension.SPV_KHR_BFLOAT16)
  BFLOAT16_DOT_PRODUCT_KHR,
  @Case(value = 5118, spelling = "BFloat16CooperativeMatrixKHR")
  @Requires(capabilities = BFLOAT16_TYPE_KHR, extensions = Extension.SPV_KHR_BFLOAT16)
  BFLOAT16_COOPERATIVE_MATRIX_KHR,
  @Case(value = 5120, spelling = "AbortKHR")
  @Requires(extensions = Extension.SPV_KHR_ABORT)
  ABORT_KHR,
  @Case(value = 5128, spelling = "DescriptorHeapEXT")
  @Requires(capabilities = UNTYPED_POINTERS_KHR, extensions = Extension.SPV_EXT_DESCRIPTOR_HEAP)
  DESCRIPTOR_HEAP_EXT,
  @Case(value = 5146, spelling = "ConstantDataKHR")
  @Requires(extensions = Extension.SPV_KHR_CONSTANT_DATA)
  CONSTANT_DATA_KHR,
  @Case(value = 5156, spelling = "PoisonFreezeKHR")
  @Requires(extensions = Extension.SPV_KHR_POISON_FREEZE)
  POISON_FREEZE_KHR,
  @Case(value = 5181, spelling = "WeakLinkageAMD")
  @Requires(capabilities = LINKAGE, extensions = Extension.SPV_AMD_WEAK_LINKAGE)
  WEAK_LINKAGE_AMD,
  @Case(value = 5249, spelling = "SampleMaskOverrideCoverageNV")
  @Requires(
      capabilities = SAMPLE_RATE_SHADING,
      extensions = Extension.SPV_NV_SAMPLE_MASK_OVERRIDE_COVERAGE)
  SAMPLE_MASK_OVERRIDE_COVERAGE_NV,
  @Case(value = 5251, spelling = "GeometryShaderPassthroughNV")
  @Requires(capabilities = GEOMETRY, extensions = Extension.SPV_NV_GEOMETRY_SHADER_PASSTHROUGH)
  GEOMETRY_SHADER_PASSTHROUGH_NV,
  @Case(
      value = 5254,
      spelling = "ShaderViewportIndexLayerEXT",
      formerSpellings = "ShaderViewportIndexLayerNV")
  @Requires(
      capabilities = MULTI_VIEWPORT,
      extensions = {
        Extension.SPV_EXT_SHADER_VIEWPORT_INDEX_LAYER,
        Extension.SPV_NV_VIEWPORT_ARRAY2
      })
  SHADER_VIEWPORT_INDEX_LAYER_EXT,
  @Case(value = 5255, spelling = "ShaderViewportMaskNV")
  @Requires(
      capabilities = SHADER_VIEWPORT_INDEX_LAYER_EXT,
      extensions = Extension.SPV_NV_VIEWPORT_ARRAY2)
  SHADER_VIEWPORT_MASK_NV,
  @Case(value = 5259, spelling = "ShaderStereoViewNV")
  @Requires(
      capabilities = SHADER_VIEWPORT_MASK_NV,
      extensions = Extension.SPV_NV_STEREO_VIEW_RENDERING)
  SHADER_STEREO_VIEW_NV,
  @Case(value = 5260, spelling = "PerViewAttributesNV")
  @Requires(capabilities = MULTI_VIEW, extensions = Extension.SPV_NVX_MULTIVIEW_PER_VIEW_ATTRIBUTES)
  PER_VIEW_ATTRIBUTES_NV,
  @Case(value = 5265, spelling = "FragmentFullyCoveredEXT")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_EXT_FRAGMENT_FULLY_COVERED)
  FRAGMENT_FULLY_COVERED_EXT,
  @Case(value = 5266, spelling = "MeshShadingNV")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_NV_MESH_SHADER)
  MESH_SHADING_NV,
  @Case(value = 5282, spelling = "ImageFootprintNV")
  @Requires(extensions = Extension.SPV_NV_SHADER_IMAGE_FOOTPRINT)
  IMAGE_FOOTPRINT_NV,
  @Case(value = 5283, spelling = "MeshShadingEXT")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_EXT_MESH_SHADER)
  MESH_SHADING_EXT,
  @Case(
      value = 5284,
      spelling = "FragmentBarycentricKHR",
      formerSpellings = "FragmentBarycentricNV")
  @Requires(
      extensions = {
        Extension.SPV_NV_FRAGMENT_SHADER_BARYCENTRIC,
        Extension.SPV_KHR_FRAGMENT_SHADER_BARYCENTRIC
      })
  FRAGMENT_BARYCENTRIC_KHR,
  @Case(
      value = 5288,
      spelling = "ComputeDerivativeGroupQuadsNV",
      formerSpellings = "ComputeDerivativeGroupQuadsKHR")
  @Requires(
      capabilities = SHADER,
      extensions = {
        Extension.SPV_NV_COMPUTE_SHADER_DERIVATIVES,
        Extension.SPV_KHR_COMPUTE_SHADER_DERIVATIVES
      })
  COMPUTE_DERIVATIVE_GROUP_QUADS_KHR,
  @Case(value = 5291, spelling = "FragmentDensityEXT", formerSpellings = "ShadingRateNV")
  @Requires(
      capabilities = SHADER,
      extensions = {Extension.SPV_EXT_FRAGMENT_INVOCATION_DENSITY, Extension.SPV_NV_SHADING_RATE})
  FRAGMENT_DENSITY_EXT,
  @Case(
      value = 5297,
      spelling = "GroupNonUniformPartitionedNV",
      formerSpellings = "GroupNonUniformPartitionedEXT")
  @Requires(
      extensions = {
        Extension.SPV_NV_SHADER_SUBGROUP_PARTITIONED,
        Extension.SPV_EXT_SHADER_SUBGROUP_PARTITIONED
      })
  GROUP_NON_UNIFORM_PARTITIONED_EXT,
  @Case(value = 5301, spelling = "ShaderNonUniform", formerSpellings = "ShaderNonUniformEXT")
  @Requires(
      capabilities = SHADER,
      extensions = Extension.SPV_EXT_DESCRIPTOR_INDEXING,
      since = Version.V1_5)
  SHADER_NON_UNIFORM,
  @Case(
      value = 5302,
      spelling = "RuntimeDescriptorArray",
      formerSpellings = "RuntimeDescriptorArrayEXT")
  @Requires(
      capabilities = SHADER,
      extensions = Extension.SPV_EXT_DESCRIPTOR_INDEXING,
      since = Version.V1_5)
  RUNTIME_DESCRIPTOR_ARRAY,
  @Case(
      value = 5303,
      spelling = "InputAttachmentArrayDynamicIndexing",
      formerSpellings = "InputAttachmentArrayDynamicIndexingEXT")
  @Requires(
      capabilities = INPUT_ATTACHMENT,
      extensions = Extension.SPV_EXT_DESCRIPTOR_INDEXING,
      since = Version.V1_5)
  INPUT_ATTACHMENT_ARRAY_DYNAMIC_INDEXING,
  @Case(
      value = 5304,
      spelling = "UniformTexelBufferArrayDynamicIndexing",
      formerSpellings = "UniformTexelBufferArrayDynamicIndexingEXT")
  @Requires(
      capabilities = SAMPLED_BUFFER,
      extensions = Extension.SPV_EXT_DESCRIPTOR_INDEXING,
      since = Version.V1_5)
  UNIFORM_TEXEL_BUFFER_ARRAY_DYNAMIC_INDEXING,
  @Case(
      value = 5305,
      spelling = "StorageTexelBufferArrayDynamicIndexing",
      formerSpellings = "StorageTexelBufferArrayDynamicIndexingEXT")
  @Requires(
      capabilities = IMAGE_BUFFER,
      extensions = Extension.SPV_EXT_DESCRIPTOR_INDEXING,
      since = Version.V1_5)
  STORAGE_TEXEL_BUFFER_ARRAY_DYNAMIC_INDEXING,
  @Case(
      value = 5306,
      spelling = "UniformBufferArrayNonUniformIndexing",
      formerSpellings = "UniformBufferArrayNonUniformIndexingEXT")
  @Requires(
      capabilities = SHADER_NON_UNIFORM,
      extensions = Extension.SPV_EXT_DESCRIPTOR_INDEXING,
      since = Version.V1_5)
  UNIFORM_BUFFER_ARRAY_NON_UNIFORM_INDEXING,
  @Case(
      value = 5307,
      spelling = "SampledImageArrayNonUniformIndexing",
      formerSpellings = "SampledImageArrayNonUniformIndexingEXT")
  @Requires(
      capabilities = SHADER_NON_UNIFORM,
      extensions = Extension.SPV_EXT_DESCRIPTOR_INDEXING,
      since = Version.V1_5)
  SAMPLED_IMAGE_ARRAY_NON_UNIFORM_INDEXING,
  @Case(
      value = 5308,
      spelling = "StorageBufferArrayNonUniformIndexing",
      formerSpellings = "StorageBufferArrayNonUniformIndexingEXT")
  @Requires(
      capabilities = SHADER_NON_UNIFORM,
      extensions = Extension.SPV_EXT_DESCRIPTOR_INDEXING,
      since = Version.V1_5)
  STORAGE_BUFFER_ARRAY_NON_UNIFORM_INDEXING,
  @Case(
      value = 5309,
      spelling = "StorageImageArrayNonUniformIndexing",
      formerSpellings = "StorageImageArrayNonUniformIndexingEXT")
  @Requires(
      capabilities = SHADER_NON_UNIFORM,
      extensions = Extension.SPV_EXT_DESCRIPTOR_INDEXING,
      since = Version.V1_5)
  STORAGE_IMAGE_ARRAY_NON_UNIFORM_INDEXING,
  @Case(
      value = 5310,
      spelling = "InputAttachmentArrayNonUniformIndexing",
      formerSpellings = "InputAttachmentArrayNonUniformIndexingEXT")
  @Requires(
      capabilities = {INPUT_ATTACHMENT, SHADER_NON_UNIFORM},
      extensions = Extension.SPV_EXT_DESCRIPTOR_INDEXING,
      since = Version.V1_5)
  INPUT_ATTACHMENT_ARRAY_NON_UNIFORM_INDEXING,
  @Case(
      value = 5311,
      spelling = "UniformTexelBufferArrayNonUniformIndexing",
      formerSpellings = "UniformTexelBufferArrayNonUniformIndexingEXT")
  @Requires(
      capabilities = {SAMPLED_BUFFER, SHADER_NON_UNIFORM},
      extensions = Extension.SPV_EXT_DESCRIPTOR_INDEXING,
      since = Version.V1_5)
  UNIFORM_TEXEL_BUFFER_ARRAY_NON_UNIFORM_INDEXING,
  @Case(
      value = 5312,
      spelling = "StorageTexelBufferArrayNonUniformIndexing",
      formerSpellings = "StorageTexelBufferArrayNonUniformIndexingEXT")
  @Requires(
      capabilities = {IMAGE_BUFFER, SHADER_NON_UNIFORM},
      extensions = Extension.SPV_EXT_DESCRIPTOR_INDEXING,
      since = Version.V1_5)
  STORAGE_TEXEL_BUFFER_ARRAY_NON_UNIFORM_INDEXING,
  @Case(value = 5336, spelling = "RayTracingPositionFetchKHR")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_KHR_RAY_TRACING_POSITION_FETCH)
  RAY_TRACING_POSITION_FETCH_KHR,
  @Case(value = 5340, spelling = "RayTracingNV")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_NV_RAY_TRACING)
  RAY_TRACING_NV,
  @Case(value = 5341, spelling = "RayTracingMotionBlurNV")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_NV_RAY_TRACING_MOTION_BLUR)
  RAY_TRACING_MOTION_BLUR_NV,
  @Case(value = 5345, spelling = "VulkanMemoryModel", formerSpellings = "VulkanMemoryModelKHR")
  @Requires(extensions = Extension.SPV_KHR_VULKAN_MEMORY_MODEL, since = Version.V1_5)
  VULKAN_MEMORY_MODEL,
  @Case(
      value = 5346,
      spelling = "VulkanMemoryModelDeviceScope",
      formerSpellings = "VulkanMemoryModelDeviceScopeKHR")
  @Requires(extensions = Extension.SPV_KHR_VULKAN_MEMORY_MODEL, since = Version.V1_5)
  VULKAN_MEMORY_MODEL_DEVICE_SCOPE,
  @Case(
      value = 5347,
      spelling = "PhysicalStorageBufferAddresses",
      formerSpellings = "PhysicalStorageBufferAddressesEXT")
  @Requires(
      capabilities = SHADER,
      extensions = {
        Extension.SPV_EXT_PHYSICAL_STORAGE_BUFFER,
        Extension.SPV_KHR_PHYSICAL_STORAGE_BUFFER
      },
      since = Version.V1_5)
  PHYSICAL_STORAGE_BUFFER_ADDRESSES,
  @Case(
      value = 5350,
      spelling = "ComputeDerivativeGroupLinearNV",
      formerSpellings = "ComputeDerivativeGroupLinearKHR")
  @Requires(
      capabilities = SHADER,
      extensions = {
        Extension.SPV_NV_COMPUTE_SHADER_DERIVATIVES,
        Extension.SPV_KHR_COMPUTE_SHADER_DERIVATIVES
      })
  COMPUTE_DERIVATIVE_GROUP_LINEAR_KHR,
  @Case(value = 5353, spelling = "RayTracingProvisionalKHR")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_KHR_RAY_TRACING)
  RAY_TRACING_PROVISIONAL_KHR,
  @Case(value = 5357, spelling = "CooperativeMatrixNV")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_NV_COOPERATIVE_MATRIX)
  COOPERATIVE_MATRIX_NV,
  @Case(value = 5363, spelling = "FragmentShaderSampleInterlockEXT")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_EXT_FRAGMENT_SHADER_INTERLOCK)
  FRAGMENT_SHADER_SAMPLE_INTERLOCK_EXT,
  @Case(value = 5372, spelling = "FragmentShaderShadingRateInterlockEXT")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_EXT_FRAGMENT_SHADER_INTERLOCK)
  FRAGMENT_SHADER_SHADING_RATE_INTERLOCK_EXT,
  @Case(value = 5373, spelling = "ShaderSMBuiltinsNV")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_NV_SHADER_SM_BUILTINS)
  SHADER_SM_BUILTINS_NV,
  @Case(value = 5378, spelling = "FragmentShaderPixelInterlockEXT")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_EXT_FRAGMENT_SHADER_INTERLOCK)
  FRAGMENT_SHADER_PIXEL_INTERLOCK_EXT,
  @Case(
      value = 5379,
      spelling = "DemoteToHelperInvocation",
      formerSpellings = "DemoteToHelperInvocationEXT")
  @Requires(
      capabilities = SHADER,
      extensions = Extension.SPV_EXT_DEMOTE_TO_HELPER_INVOCATION,
      since = Version.V1_6)
  DEMOTE_TO_HELPER_INVOCATION,
  @Case(value = 5380, spelling = "DisplacementMicromapNV")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_NV_DISPLACEMENT_MICROMAP)
  DISPLACEMENT_MICROMAP_NV,
  @Case(
      value = 5381,
      spelling = "RayTracingOpacityMicromapKHR",
      formerSpellings = "RayTracingOpacityMicromapEXT")
  @Requires(
      capabilities = SHADER,
      extensions = {Extension.SPV_KHR_OPACITY_MICROMAP, Extension.SPV_EXT_OPACITY_MICROMAP})
  RAY_TRACING_OPACITY_MICROMAP_KHR,
  @Case(value = 5383, spelling = "ShaderInvocationReorderNV")
  @Requires(capabilities = RAY_TRACING_KHR, extensions = Extension.SPV_NV_SHADER_INVOCATION_REORDER)
  SHADER_INVOCATION_REORDER_NV,
  @Case(value = 5388, spelling = "ShaderInvocationReorderEXT")
  @Requires(
      capabilities = RAY_TRACING_KHR,
      extensions = Extension.SPV_EXT_SHADER_INVOCATION_REORDER)
  SHADER_INVOCATION_REORDER_EXT,
  @Case(value = 5390, spelling = "BindlessTextureNV")
  @Requires(extensions = Extension.SPV_NV_BINDLESS_TEXTURE)
  BINDLESS_TEXTURE_NV,
  @Case(value = 5391, spelling = "RayQueryPositionFetchKHR")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_KHR_RAY_TRACING_POSITION_FETCH)
  RAY_QUERY_POSITION_FETCH_KHR,
  @Case(value = 5394, spelling = "CooperativeVectorNV")
  @Requires(extensions = Extension.SPV_NV_COOPERATIVE_VECTOR)
  COOPERATIVE_VECTOR_NV,
  @Case(value = 5404, spelling = "AtomicFloat16VectorNV")
  @Requires(extensions = Extension.SPV_NV_SHADER_ATOMIC_FP16_VECTOR)
  ATOMIC_FLOAT16_VECTOR_NV,
  @Case(value = 5409, spelling = "RayTracingDisplacementMicromapNV")
  @Requires(capabilities = RAY_TRACING_KHR, extensions = Extension.SPV_NV_DISPLACEMENT_MICROMAP)
  RAY_TRACING_DISPLACEMENT_MICROMAP_NV,
  @Case(value = 5414, spelling = "RawAccessChainsNV")
  @Requires(extensions = Extension.SPV_NV_RAW_ACCESS_CHAINS)
  RAW_ACCESS_CHAINS_NV,
  @Case(value = 5418, spelling = "RayTracingSpheresGeometryNV")
  @Requires(extensions = Extension.SPV_NV_LINEAR_SWEPT_SPHERES)
  RAY_TRACING_SPHERES_GEOMETRY_NV,
  @Case(value = 5419, spelling = "RayTracingLinearSweptSpheresGeometryNV")
  @Requires(extensions = Extension.SPV_NV_LINEAR_SWEPT_SPHERES)
  RAY_TRACING_LINEAR_SWEPT_SPHERES_GEOMETRY_NV,
  @Case(value = 5423, spelling = "PushConstantBanksNV")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_NV_PUSH_CONSTANT_BANK)
  PUSH_CONSTANT_BANKS_NV,
  @Case(value = 5425, spelling = "LongVectorEXT")
  @Requires(extensions = Extension.SPV_EXT_LONG_VECTOR)
  LONG_VECTOR_EXT,
  @Case(value = 5426, spelling = "Shader64BitIndexingEXT")
  @Requires(extensions = Extension.SPV_EXT_SHADER_64BIT_INDEXING)
  SHADER_64_BIT_INDEXING_EXT,
  @Case(value = 5429, spelling = "CooperativeMatrixConversionsEXT")
  @Requires(extensions = Extension.SPV_EXT_COOPERATIVE_MATRIX_MAINTENANCE1)
  COOPERATIVE_MATRIX_CONVERSIONS_EXT,
  @Case(
      value = 5430,
      spelling = "CooperativeMatrixReductionsEXT",
      formerSpellings = "CooperativeMatrixReductionsNV")
  @Requires(
      extensions = {
        Extension.SPV_EXT_COOPERATIVE_MATRIX_MAINTENANCE1,
        Extension.SPV_NV_COOPERATIVE_MATRIX2
      })
  COOPERATIVE_MATRIX_REDUCTIONS_EXT,
  @Case(value = 5431, spelling = "CooperativeMatrixConversionsNV")
  @Requires(extensions = Extension.SPV_NV_COOPERATIVE_MATRIX2)
  COOPERATIVE_MATRIX_CONVERSIONS_NV,
  @Case(
      value = 5432,
      spelling = "CooperativeMatrixPerElementOperationsEXT",
      formerSpellings = "CooperativeMatrixPerElementOperationsNV")
  @Requires(
      extensions = {
        Extension.SPV_EXT_COOPERATIVE_MATRIX_MAINTENANCE1,
        Extension.SPV_NV_COOPERATIVE_MATRIX2
      })
  COOPERATIVE_MATRIX_PER_ELEMENT_OPERATIONS_EXT,
  @Case(value = 5433, spelling = "CooperativeMatrixTensorAddressingNV")
  @Requires(extensions = Extension.SPV_NV_COOPERATIVE_MATRIX2)
  COOPERATIVE_MATRIX_TENSOR_ADDRESSING_NV,
  @Case(value = 5434, spelling = "CooperativeMatrixBlockLoadsNV")
  @Requires(extensions = Extension.SPV_NV_COOPERATIVE_MATRIX2)
  COOPERATIVE_MATRIX_BLOCK_LOADS_NV,
  @Case(value = 5435, spelling = "CooperativeVectorTrainingNV")
  @Requires(extensions = Extension.SPV_NV_COOPERATIVE_VECTOR)
  COOPERATIVE_VECTOR_TRAINING_NV,
  @Case(value = 5437, spelling = "RayTracingClusterAccelerationStructureNV")
  @Requires(
      capabilities = RAY_TRACING_KHR,
      extensions = Extension.SPV_NV_CLUSTER_ACCELERATION_STRUCTURE)
  RAY_TRACING_CLUSTER_ACCELERATION_STRUCTURE_NV,
  @Case(value = 5438, spelling = "CooperativeMatrixGetCoordinateEXT")
  @Requires(extensions = Extension.SPV_EXT_COOPERATIVE_MATRIX_MAINTENANCE1)
  COOPERATIVE_MATRIX_GET_COORDINATE_EXT,
  @Case(value = 5439, spelling = "TensorAddressingNV")
  @Requires(extensions = Extension.SPV_NV_TENSOR_ADDRESSING)
  TENSOR_ADDRESSING_NV,
  @Case(value = 5447, spelling = "CooperativeMatrixDecodeVectorNV")
  @Requires(
      capabilities = COOPERATIVE_MATRIX_BLOCK_LOADS_NV,
      extensions = Extension.SPV_NV_COOPERATIVE_MATRIX_DECODE_VECTOR)
  COOPERATIVE_MATRIX_DECODE_VECTOR_NV,
  @Case(value = 5568, spelling = "SubgroupShuffleINTEL")
  @Requires(extensions = Extension.SPV_INTEL_SUBGROUPS)
  SUBGROUP_SHUFFLE_INTEL,
  @Case(value = 5569, spelling = "SubgroupBufferBlockIOINTEL")
  @Requires(extensions = Extension.SPV_INTEL_SUBGROUPS)
  SUBGROUP_BUFFER_BLOCK_IO_INTEL,
  @Case(value = 5570, spelling = "SubgroupImageBlockIOINTEL")
  @Requires(extensions = Extension.SPV_INTEL_SUBGROUPS)
  SUBGROUP_IMAGE_BLOCK_IO_INTEL,
  @Case(value = 5579, spelling = "SubgroupImageMediaBlockIOINTEL")
  @Requires(extensions = Extension.SPV_INTEL_MEDIA_BLOCK_IO)
  SUBGROUP_IMAGE_MEDIA_BLOCK_IO_INTEL,
  @Case(value = 5582, spelling = "RoundToInfinityINTEL")
  @Requires(extensions = Extension.SPV_INTEL_FLOAT_CONTROLS2)
  ROUND_TO_INFINITY_INTEL,
  @Case(value = 5583, spelling = "FloatingPointModeINTEL")
  @Requires(extensions = Extension.SPV_INTEL_FLOAT_CONTROLS2)
  FLOATING_POINT_MODE_INTEL,
  @Case(value = 5584, spelling = "IntegerFunctions2INTEL")
  @Requires(extensions = Extension.SPV_INTEL_SHADER_INTEGER_FUNCTIONS2)
  INTEGER_FUNCTIONS2_INTEL,
  @Case(value = 5603, spelling = "FunctionPointersINTEL")
  @Requires(extensions = Extension.SPV_INTEL_FUNCTION_POINTERS)
  FUNCTION_POINTERS_INTEL,
  @Case(value = 5604, spelling = "IndirectReferencesINTEL")
  @Requires(extensions = Extension.SPV_INTEL_FUNCTION_POINTERS)
  INDIRECT_REFERENCES_INTEL,
  @Case(value = 5606, spelling = "AsmINTEL")
  @Requires(extensions = Extension.SPV_INTEL_INLINE_ASSEMBLY)
  ASM_INTEL,
  @Case(value = 5612, spelling = "AtomicFloat32MinMaxEXT")
  @Requires(extensions = Extension.SPV_EXT_SHADER_ATOMIC_FLOAT_MIN_MAX)
  ATOMIC_FLOAT32_MIN_MAX_EXT,
  @Case(value = 5613, spelling = "AtomicFloat64MinMaxEXT")
  @Requires(extensions = Extension.SPV_EXT_SHADER_ATOMIC_FLOAT_MIN_MAX)
  ATOMIC_FLOAT64_MIN_MAX_EXT,
  @Case(value = 5616, spelling = "AtomicFloat16MinMaxEXT")
  @Requires(extensions = Extension.SPV_EXT_SHADER_ATOMIC_FLOAT_MIN_MAX)
  ATOMIC_FLOAT16_MIN_MAX_EXT,
  @Case(value = 5617, spelling = "VectorComputeINTEL")
  @Requires(extensions = Extension.SPV_INTEL_VECTOR_COMPUTE)
  VECTOR_COMPUTE_INTEL,
  @Case(value = 5619, spelling = "VectorAnyINTEL")
  @Requires(extensions = Extension.SPV_INTEL_VECTOR_COMPUTE)
  @ImpliedBy(VECTOR_COMPUTE_INTEL)
  VECTOR_ANY_INTEL,
  @Case(value = 5629, spelling = "ExpectAssumeKHR")
  @Requires(extensions = Extension.SPV_KHR_EXPECT_ASSUME)
  EXPECT_ASSUME_KHR,
  @Case(value = 5696, spelling = "SubgroupAvcMotionEstimationINTEL")
  @Requires(extensions = Extension.SPV_INTEL_DEVICE_SIDE_AVC_MOTION_ESTIMATION)
  SUBGROUP_AVC_MOTION_ESTIMATION_INTEL,
  @Case(value = 5697, spelling = "SubgroupAvcMotionEstimationIntraINTEL")
  @Requires(extensions = Extension.SPV_INTEL_DEVICE_SIDE_AVC_MOTION_ESTIMATION)
  SUBGROUP_AVC_MOTION_ESTIMATION_INTRA_INTEL,
  @Case(value = 5698, spelling = "SubgroupAvcMotionEstimationChromaINTEL")
  @Requires(extensions = Extension.SPV_INTEL_DEVICE_SIDE_AVC_MOTION_ESTIMATION)
  SUBGROUP_AVC_MOTION_ESTIMATION_CHROMA_INTEL,
  @Case(value = 5817, spelling = "VariableLengthArrayINTEL")
  @Requires(extensions = Extension.SPV_INTEL_VARIABLE_LENGTH_ARRAY)
  VARIABLE_LENGTH_ARRAY_INTEL,
  @Case(value = 5821, spelling = "FunctionFloatControlINTEL")
  @Requires(extensions = Extension.SPV_INTEL_FLOAT_CONTROLS2)
  FUNCTION_FLOAT_CONTROL_INTEL,
  @Case(
      value = 5824,
      spelling = "FPGAMemoryAttributesINTEL",
      formerSpellings = "FPGAMemoryAttributesALTERA")
  @Requires(
      extensions = {
        Extension.SPV_ALTERA_FPGA_MEMORY_ATTRIBUTES,
        Extension.SPV_INTEL_FPGA_MEMORY_ATTRIBUTES
      })
  FPGA_MEMORY_ATTRIBUTES_ALTERA,
  @Case(value = 5837, spelling = "FPFastMathModeINTEL")
  @Requires(capabilities = KERNEL, extensions = Extension.SPV_INTEL_FP_FAST_MATH_MODE)
  FP_FAST_MATH_MODE_INTEL,
  @Case(
      value = 5844,
      spelling = "ArbitraryPrecisionIntegersINTEL",
      formerSpellings = "ArbitraryPrecisionIntegersALTERA")
  @Requires(
      extensions = {
        Extension.SPV_ALTERA_ARBITRARY_PRECISION_INTEGERS,
        Extension.SPV_INTEL_ARBITRARY_PRECISION_INTEGERS
      })
  ARBITRARY_PRECISION_INTEGERS_ALTERA,
  @Case(
      value = 5845,
      spelling = "ArbitraryPrecisionFloatingPointINTEL",
      formerSpellings = "ArbitraryPrecisionFloatingPointALTERA")
  @Requires(
      extensions = {
        Extension.SPV_ALTERA_ARBITRARY_PRECISION_FLOATING_POINT,
        Extension.SPV_INTEL_ARBITRARY_PRECISION_FLOATING_POINT
      })
  ARBITRARY_PRECISION_FLOATING_POINT_ALTERA,
  @Case(value = 5886, spelling = "UnstructuredLoopControlsINTEL")
  @Requires(extensions = Extension.SPV_INTEL_UNSTRUCTURED_LOOP_CONTROLS)
  UNSTRUCTURED_LOOP_CONTROLS_INTEL,
  @Case(
      value = 5888,
      spelling = "FPGALoopControlsINTEL",
      formerSpellings = "FPGALoopControlsALTERA")
  @Requires(
      extensions = {
        Extension.SPV_ALTERA_FPGA_LOOP_CONTROLS,
        Extension.SPV_INTEL_FPGA_LOOP_CONTROLS
      })
  FPGA_LOOP_CONTROLS_ALTERA,
  @Case(value = 5892, spelling = "KernelAttributesINTEL")
  @Requires(extensions = Extension.SPV_INTEL_KERNEL_ATTRIBUTES)
  KERNEL_ATTRIBUTES_INTEL,
  @Case(value = 5897, spelling = "FPGAKernelAttributesINTEL")
  @Requires(extensions = Extension.SPV_INTEL_KERNEL_ATTRIBUTES)
  FPGA_KERNEL_ATTRIBUTES_INTEL,
  @Case(
      value = 5898,
      spelling = "FPGAMemoryAccessesINTEL",
      formerSpellings = "FPGAMemoryAccessesALTERA")
  @Requires(
      extensions = {
        Extension.SPV_ALTERA_FPGA_MEMORY_ACCESSES,
        Extension.SPV_INTEL_FPGA_MEMORY_ACCESSES
      })
  FPGA_MEMORY_ACCESSES_ALTERA,
  @Case(
      value = 5904,
      spelling = "FPGAClusterAttributesINTEL",
      formerSpellings = "FPGAClusterAttributesALTERA")
  @Requires(
      extensions = {
        Extension.SPV_ALTERA_FPGA_CLUSTER_ATTRIBUTES,
        Extension.SPV_INTEL_FPGA_CLUSTER_ATTRIBUTES
      })
  FPGA_CLUSTER_ATTRIBUTES_ALTERA,
  @Case(value = 5906, spelling = "LoopFuseINTEL", formerSpellings = "LoopFuseALTERA")
  @Requires(extensions = {Extension.SPV_ALTERA_LOOP_FUSE, Extension.SPV_INTEL_LOOP_FUSE})
  LOOP_FUSE_ALTERA,
  @Case(value = 5908, spelling = "FPGADSPControlALTERA", formerSpellings = "FPGADSPControlINTEL")
  @Requires(
      extensions = {Extension.SPV_ALTERA_FPGA_DSP_CONTROL, Extension.SPV_INTEL_FPGA_DSP_CONTROL})
  FPGADSP_CONTROL_ALTERA,
  @Case(value = 5910, spelling = "MemoryAccessAliasingINTEL")
  @Requires(extensions = Extension.SPV_INTEL_MEMORY_ACCESS_ALIASING)
  MEMORY_ACCESS_ALIASING_INTEL,
  @Case(
      value = 5916,
      spelling = "FPGAInvocationPipeliningAttributesALTERA",
      formerSpellings = "FPGAInvocationPipeliningAttributesINTEL")
  @Requires(
      extensions = {
        Extension.SPV_ALTERA_FPGA_INVOCATION_PIPELINING_ATTRIBUTES,
        Extension.SPV_INTEL_FPGA_INVOCATION_PIPELINING_ATTRIBUTES
      })
  FPGA_INVOCATION_PIPELINING_ATTRIBUTES_ALTERA,
  @Case(
      value = 5920,
      spelling = "FPGABufferLocationINTEL",
      formerSpellings = "FPGABufferLocationALTERA")
  @Requires(
      extensions = {
        Extension.SPV_ALTERA_FPGA_BUFFER_LOCATION,
        Extension.SPV_INTEL_FPGA_BUFFER_LOCATION
      })
  FPGA_BUFFER_LOCATION_ALTERA,
  @Case(
      value = 5922,
      spelling = "ArbitraryPrecisionFixedPointINTEL",
      formerSpellings = "ArbitraryPrecisionFixedPointALTERA")
  @Requires(
      extensions = {
        Extension.SPV_ALTERA_ARBITRARY_PRECISION_FIXED_POINT,
        Extension.SPV_INTEL_ARBITRARY_PRECISION_FIXED_POINT
      })
  ARBITRARY_PRECISION_FIXED_POINT_ALTERA,
  @Case(
      value = 5935,
      spelling = "USMStorageClassesINTEL",
      formerSpellings = "USMStorageClassesALTERA")
  @Requires(
      extensions = {
        Extension.SPV_ALTERA_USM_STORAGE_CLASSES,
        Extension.SPV_INTEL_USM_STORAGE_CLASSES
      })
  USM_STORAGE_CLASSES_ALTERA,
  @Case(
      value = 5939,
      spelling = "RuntimeAlignedAttributeALTERA",
      formerSpellings = "RuntimeAlignedAttributeINTEL")
  @Requires(
      extensions = {Extension.SPV_ALTERA_RUNTIME_ALIGNED, Extension.SPV_INTEL_RUNTIME_ALIGNED})
  RUNTIME_ALIGNED_ATTRIBUTE_ALTERA,
  @Case(value = 5943, spelling = "IOPipesINTEL", formerSpellings = "IOPipesALTERA")
  @Requires(extensions = {Extension.SPV_ALTERA_IO_PIPES, Extension.SPV_INTEL_IO_PIPES})
  IO_PIPES_ALTERA,
  @Case(value = 5945, spelling = "BlockingPipesALTERA", formerSpellings = "BlockingPipesINTEL")
  @Requires(extensions = {Extension.SPV_ALTERA_BLOCKING_PIPES, Extension.SPV_INTEL_BLOCKING_PIPES})
  BLOCKING_PIPES_ALTERA,
  @Case(value = 5948, spelling = "FPGARegINTEL", formerSpellings = "FPGARegALTERA")
  @Requires(extensions = {Extension.SPV_ALTERA_FPGA_REG, Extension.SPV_INTEL_FPGA_REG})
  FPGA_REG_ALTERA,
  @Case(value = 6016, spelling = "DotProductInputAll", formerSpellings = "DotProductInputAllKHR")
  @Requires(extensions = Extension.SPV_KHR_INTEGER_DOT_PRODUCT, since = Version.V1_6)
  DOT_PRODUCT_INPUT_ALL,
  @Case(
      value = 6017,
      spelling = "DotProductInput4x8Bit",
      formerSpellings = "DotProductInput4x8BitKHR")
  @Requires(
      capabilities = INT8,
      extensions = Extension.SPV_KHR_INTEGER_DOT_PRODUCT,
      since = Version.V1_6)
  DOT_PRODUCT_INPUT_4X8_BIT,
  @Case(
      value = 6018,
      spelling = "DotProductInput4x8BitPacked",
      formerSpellings = "DotProductInput4x8BitPackedKHR")
  @Requires(extensions = Extension.SPV_KHR_INTEGER_DOT_PRODUCT, since = Version.V1_6)
  DOT_PRODUCT_INPUT_4X8_BIT_PACKED,
  @Case(value = 6019, spelling = "DotProduct", formerSpellings = "DotProductKHR")
  @Requires(extensions = Extension.SPV_KHR_INTEGER_DOT_PRODUCT, since = Version.V1_6)
  DOT_PRODUCT,
  @Case(value = 6020, spelling = "RayCullMaskKHR")
  @Requires(extensions = Extension.SPV_KHR_RAY_CULL_MASK)
  RAY_CULL_MASK_KHR,
  @Case(value = 6022, spelling = "CooperativeMatrixKHR")
  @Requires(extensions = Extension.SPV_KHR_COOPERATIVE_MATRIX)
  @ImpliedBy({
    FLOAT8_COOPERATIVE_MATRIX_EXT,
    COOPERATIVE_MATRIX_CONVERSION_QCOM,
    INT4_COOPERATIVE_MATRIX_INTEL,
    BFLOAT16_COOPERATIVE_MATRIX_KHR
  })
  COOPERATIVE_MATRIX_KHR,
  @Case(value = 6024, spelling = "ReplicatedCompositesEXT")
  @Requires(extensions = Extension.SPV_EXT_REPLICATED_COMPOSITES)
  REPLICATED_COMPOSITES_EXT,
  @Case(value = 6025, spelling = "BitInstructions")
  @Requires(extensions = Extension.SPV_KHR_BIT_INSTRUCTIONS)
  BIT_INSTRUCTIONS,
  @Case(value = 6026, spelling = "GroupNonUniformRotateKHR")
  @Requires(capabilities = GROUP_NON_UNIFORM, extensions = Extension.SPV_KHR_SUBGROUP_ROTATE)
  GROUP_NON_UNIFORM_ROTATE_KHR,
  @Case(value = 6029, spelling = "FloatControls2")
  @Requires(extensions = Extension.SPV_KHR_FLOAT_CONTROLS2)
  FLOAT_CONTROLS2,
  @Case(value = 6030, spelling = "FMAKHR")
  @Requires(extensions = Extension.SPV_KHR_FMA)
  FMA_KHR,
  @Case(value = 6032, spelling = "RayTracingOpacityMicromapExecutionModeKHR")
  @Requires(capabilities = SHADER, extensions = Extension.SPV_KHR_OPACITY_MICROMAP)
  RAY_TRACING_OPACITY_MICROMAP_EXECUTION_MODE_KHR,
  @Case(value = 6033, spelling = "AtomicFloat32AddEXT")
  @Requires(extensions = Extension.SPV_EXT_SHADER_ATOMIC_FLOAT_ADD)
  ATOMIC_FLOAT32_ADD_EXT,
  @Case(value = 6034, spelling = "AtomicFloat64AddEXT")
  @Requires(extensions = Extension.SPV_EXT_SHADER_ATOMIC_FLOAT_ADD)
  ATOMIC_FLOAT64_ADD_EXT,
  @Case(
      value = 6089,
      spelling = "LongConstantCompositeINTEL",
      formerSpellings = "LongCompositesINTEL")
  @Requires(extensions = Extension.SPV_INTEL_LONG_COMPOSITES)
  LONG_COMPOSITES_INTEL,
  @Case(value = 6094, spelling = "OptNoneINTEL", formerSpellings = "OptNoneEXT")
  @Requires(extensions = {Extension.SPV_EXT_OPTNONE, Extension.SPV_INTEL_OPTNONE})
  OPT_NONE_EXT,
  @Case(value = 6095, spelling = "AtomicFloat16AddEXT")
  @Requires(extensions = Extension.SPV_EXT_SHADER_ATOMIC_FLOAT16_ADD)
  ATOMIC_FLOAT16_ADD_EXT,
  @Case(value = 6114, spelling = "DebugInfoModuleINTEL")
  @Requires(extensions = Extension.SPV_INTEL_DEBUG_MODULE)
  DEBUG_INFO_MODULE_INTEL,
  @Case(
      value = 6115,
      spelling = "Bfloat16ConversionINTEL",
      formerSpellings = "BFloat16ConversionINTEL")
  @Requires(extensions = Extension.SPV_INTEL_BFLOAT16_CONVERSION)
  BFLOAT16_CONVERSION_INTEL,
  @Case(value = 6141, spelling = "SplitBarrierINTEL", formerSpellings = "SplitBarrierEXT")
  @Requires(extensions = {Extension.SPV_EXT_SPLIT_BARRIER, Extension.SPV_INTEL_SPLIT_BARRIER})
  SPLIT_BARRIER_EXT,
  @Case(value = 6144, spelling = "ArithmeticFenceEXT")
  @Requires(extensions = Extension.SPV_EXT_ARITHMETIC_FENCE)
  ARITHMETIC_FENCE_EXT,
  @Case(
      value = 6150,
      spelling = "FPGAClusterAttributesV2ALTERA",
      formerSpellings = "FPGAClusterAttributesV2INTEL")
  @Requires(
      capabilities = FPGA_CLUSTER_ATTRIBUTES_ALTERA,
      extensions = {
        Extension.SPV_ALTERA_FPGA_CLUSTER_ATTRIBUTES,
        Extension.SPV_INTEL_FPGA_CLUSTER_ATTRIBUTES
      })
  FPGA_CLUSTER_ATTRIBUTES_V2_ALTERA,
  @Case(value = 6161, spelling = "FPGAKernelAttributesv2INTEL")
  @Requires(
      capabilities = FPGA_KERNEL_ATTRIBUTES_INTEL,
      extensions = Extension.SPV_INTEL_KERNEL_ATTRIBUTES)
  FPGA_KERNEL_ATTRIBUTESV2_INTEL,
  @Case(value = 6162, spelling = "TaskSequenceALTERA", formerSpellings = "TaskSequenceINTEL")
  @Requires(extensions = {Extension.SPV_ALTERA_TASK_SEQUENCE, Extension.SPV_INTEL_TASK_SEQUENCE})
  TASK_SEQUENCE_ALTERA,
  @Case(value = 6169, spelling = "FPMaxErrorINTEL")
  @Requires(extensions = Extension.SPV_INTEL_FP_MAX_ERROR)
  FP_MAX_ERROR_INTEL,
  @Case(
      value = 6171,
      spelling = "FPGALatencyControlALTERA",
      formerSpellings = "FPGALatencyControlINTEL")
  @Requires(
      extensions = {
        Extension.SPV_ALTERA_FPGA_LATENCY_CONTROL,
        Extension.SPV_INTEL_FPGA_LATENCY_CONTROL
      })
  FPGA_LATENCY_CONTROL_ALTERA,
  @Case(
      value = 6174,
      spelling = "FPGAArgumentInterfacesALTERA",
      formerSpellings = "FPGAArgumentInterfacesINTEL")
  @Requires(
      extensions = {
        Extension.SPV_ALTERA_FPGA_ARGUMENT_INTERFACES,
        Extension.SPV_INTEL_FPGA_ARGUMENT_INTERFACES
      })
  FPGA_ARGUMENT_INTERFACES_ALTERA,
  @Case(value = 6187, spelling = "GlobalVariableHostAccessINTEL")
  @Requires(extensions = Extension.SPV_INTEL_GLOBAL_VARIABLE_HOST_ACCESS)
  GLOBAL_VARIABLE_HOST_ACCESS_INTEL,
  @Case(
      value = 6189,
      spelling = "GlobalVariableFPGADecorationsALTERA",
      formerSpellings = "GlobalVariableFPGADecorationsINTEL")
  @Requires(
      extensions = {
        Extension.SPV_ALTERA_GLOBAL_VARIABLE_FPGA_DECORATIONS,
        Extension.SPV_INTEL_GLOBAL_VARIABLE_FPGA_DECORATIONS
      })
  GLOBAL_VARIABLE_FPGA_DECORATIONS_ALTERA,
  @Case(value = 6220, spelling = "SubgroupBufferPrefetchINTEL")
  @Requires(extensions = Extension.SPV_INTEL_SUBGROUP_BUFFER_PREFETCH)
  SUBGROUP_BUFFER_PREFETCH_INTEL,
  @Case(value = 6228, spelling = "Subgroup2DBlockIOINTEL")
  @Requires(extensions = Extension.SPV_INTEL_2D_BLOCK_IO)
  SUBGROUP_2D_BLOCK_IO_INTEL,
  @Case(value = 6229, spelling = "Subgroup2DBlockTransformINTEL")
  @Requires(capabilities = SUBGROUP_2D_BLOCK_IO_INTEL, extensions = Extension.SPV_INTEL_2D_BLOCK_IO)
  SUBGROUP_2D_BLOCK_TRANSFORM_INTEL,
  @Case(value = 6230, spelling = "Subgroup2DBlockTransposeINTEL")
  @Requires(capabilities = SUBGROUP_2D_BLOCK_IO_INTEL, extensions = Extension.SPV_INTEL_2D_BLOCK_IO)
  SUBGROUP_2D_BLOCK_TRANSPOSE_INTEL,
  @Case(value = 6236, spelling = "SubgroupMatrixMultiplyAccumulateINTEL")
  @Requires(extensions = Extension.SPV_INTEL_SUBGROUP_MATRIX_MULTIPLY_ACCUMULATE)
  SUBGROUP_MATRIX_MULTIPLY_ACCUMULATE_INTEL,
  @Case(value = 6241, spelling = "TernaryBitwiseFunctionINTEL")
  @Requires(extensions = Extension.SPV_INTEL_TERNARY_BITWISE_FUNCTION)
  TERNARY_BITWISE_FUNCTION_INTEL,
  @Case(value = 6243, spelling = "UntypedVariableLengthArrayINTEL")
  @Requires(
      capabilities = {VARIABLE_LENGTH_ARRAY_INTEL, UNTYPED_POINTERS_KHR},
      extensions = Extension.SPV_INTEL_VARIABLE_LENGTH_ARRAY)
  UNTYPED_VARIABLE_LENGTH_ARRAY_INTEL,
  @Case(value = 6245, spelling = "SpecConditionalINTEL")
  @Requires(extensions = Extension.SPV_INTEL_FUNCTION_VARIANTS)
  SPEC_CONDITIONAL_INTEL,
  @Case(value = 6246, spelling = "FunctionVariantsINTEL")
  @Requires(
      capabilities = SPEC_CONDITIONAL_INTEL,
      extensions = Extension.SPV_INTEL_FUNCTION_VARIANTS)
  FUNCTION_VARIANTS_INTEL,
  @Case(value = 6257, spelling = "PredicatedIOINTEL")
  @Requires(extensions = Extension.SPV_INTEL_PREDICATED_IO)
  PREDICATED_IO_INTEL,
  @Case(value = 6265, spelling = "RoundedDivideSqrtINTEL")
  @Requires(extensions = Extension.SPV_INTEL_ROUNDED_DIVIDE_SQRT)
  ROUNDED_DIVIDE_SQRT_INTEL,
  @Case(value = 6400, spelling = "GroupUniformArithmeticKHR")
  @Requires(extensions = Extension.SPV_KHR_UNIFORM_GROUP_INSTRUCTIONS)
  GROUP_UNIFORM_ARITHMETIC_KHR,
  @Case(value = 6425, spelling = "TensorFloat32RoundingINTEL")
  @Requires(extensions = Extension.SPV_INTEL_TENSOR_FLOAT32_CONVERSION)
  TENSOR_FLOAT32_ROUNDING_INTEL,
  @Case(value = 6427, spelling = "MaskedGatherScatterINTEL")
  @Requires(extensions = Extension.SPV_INTEL_MASKED_GATHER_SCATTER)
  MASKED_GATHER_SCATTER_INTEL,
  @Case(value = 6441, spelling = "CacheControlsINTEL")
  @Requires(extensions = Extension.SPV_INTEL_CACHE_CONTROLS)
  CACHE_CONTROLS_INTEL,
  @Case(value = 6460, spelling = "RegisterLimitsINTEL")
  @Requires(extensions = Extension.SPV_INTEL_MAXIMUM_REGISTERS)
  REGISTER_LIMITS_INTEL,
  @Case(value = 6528, spelling = "BindlessImagesINTEL")
  @Requires(extensions = Extension.SPV_INTEL_BINDLESS_IMAGES)
  BINDLESS_IMAGES_INTEL,
  @Case(value = 6912, spelling = "DotProductFloat16AccFloat32VALVE")
  @Requires(capabilities = FLOAT16, extensions = Extension.SPV_VALVE_MIXED_FLOAT_DOT_PRODUCT)
  DOT_PRODUCT_FLOAT16_ACC_FLOAT32_VALVE,
  @Case(value = 6913, spelling = "DotProductFloat16AccFloat16VALVE")
  @Requires(capabilities = FLOAT16, extensions = Extension.SPV_VALVE_MIXED_FLOAT_DOT_PRODUCT)
  DOT_PRODUCT_FLOAT16_ACC_FLOAT16_VALVE,
  @Case(value = 6914, spelling = "DotProductBFloat16AccVALVE")
  @Requires(
      capabilities = BFLOAT16_TYPE_KHR,
      extensions = Extension.SPV_VALVE_MIXED_FLOAT_DOT_PRODUCT)
  DOT_PRODUCT_BFLOAT16_ACC_VALVE,
  @Case(value = 6915, spelling = "DotProductFloat8AccFloat32VALVE")
  @Requires(capabilities = FLOAT8_EXT, extensions = Extension.SPV_VALVE_MIXED_FLOAT_DOT_PRODUCT)
  DOT_PRODUCT_FLOAT8_ACC_FLOAT32_VALVE,
  @Case(value = 7041, spelling = "IntrinsicSAMSUNG")
  @Requires(extensions = Extension.SPV_SAMSUNG_INTRINSIC)
  INTRINSIC_SAMSUNG;

  /** Returns the capabilities that declaring this one declares directly. */
  public List<Capability> implied() {
    return availability().capabilities();
  }

  /** Returns some capabilities together with all that they imply, at any depth. */
  public static Set<Capability> withImplied(Collection<Capability> declared) {
    Set<Capability> all = EnumSet.noneOf(Capability.class);
    Deque<Capability> pending = new ArrayDeque<>(declared);
    while (!pending.isEmpty()) {
      Capability capability = pending.pop();
      if (all.add(capability)) {
        pending.addAll(capability.implied());
      }
    }
    return all;
  }

  @Override
  public Availability availability() {
    return Implications.ALL.getOrDefault(this, Availability.ALWAYS);
  }

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.capabilityKind().rules(this, ruleClass);
  }

  /** Joins what each case requires with the later cases that say it implies them. */
  private static final class Implications {
    static final Map<Capability, Availability> ALL = gather();

    private static Map<Capability, Availability> gather() {
      Map<Capability, Availability> all = new EnumMap<>(Capability.class);
      for (Capability each : values()) {
        each.rules(Availability.class).forEach(stated -> all.putIfAbsent(each, stated));
        for (ImpliedBy.Rule rule : each.rules(ImpliedBy.Rule.class)) {
          rule.value()
              .forEach(
                  earlier ->
                      all.put(earlier, with(all.getOrDefault(earlier, Availability.ALWAYS), each)));
        }
      }
      return all;
    }

    private static Availability with(Availability stated, Capability implied) {
      List<Capability> both =
          Stream.concat(stated.capabilities().stream(), Stream.of(implied)).toList();
      return new Availability(both, stated.extensions(), stated.since(), stated.until());
    }
  }
}
