package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** A feature that a module declares before it uses it. */
@EnumDef(name = "capability")
public enum Capability implements Enumerant {
  @Case(value = 0, spelling = "Matrix")
  MATRIX,
  @Case(value = 1, spelling = "Shader")
  SHADER,
  @Case(value = 2, spelling = "Geometry")
  GEOMETRY,
  @Case(value = 3, spelling = "Tessellation")
  TESSELLATION,
  @Case(value = 4, spelling = "Addresses")
  ADDRESSES,
  @Case(value = 5, spelling = "Linkage")
  LINKAGE,
  @Case(value = 6, spelling = "Kernel")
  KERNEL,
  @Case(value = 7, spelling = "Vector16")
  VECTOR16,
  @Case(value = 8, spelling = "Float16Buffer")
  FLOAT16_BUFFER,
  @Case(value = 9, spelling = "Float16")
  FLOAT16,
  @Case(value = 10, spelling = "Float64")
  FLOAT64,
  @Case(value = 11, spelling = "Int64")
  INT64,
  @Case(value = 12, spelling = "Int64Atomics")
  INT64_ATOMICS,
  @Case(value = 13, spelling = "ImageBasic")
  IMAGE_BASIC,
  @Case(value = 14, spelling = "ImageReadWrite")
  IMAGE_READ_WRITE,
  @Case(value = 15, spelling = "ImageMipmap")
  IMAGE_MIPMAP,
  @Case(value = 17, spelling = "Pipes")
  PIPES,
  @Case(value = 18, spelling = "Groups")
  GROUPS,
  @Case(value = 19, spelling = "DeviceEnqueue")
  DEVICE_ENQUEUE,
  @Case(value = 20, spelling = "LiteralSampler")
  LITERAL_SAMPLER,
  @Case(value = 21, spelling = "AtomicStorage")
  ATOMIC_STORAGE,
  @Case(value = 22, spelling = "Int16")
  INT16,
  @Case(value = 23, spelling = "TessellationPointSize")
  TESSELLATION_POINT_SIZE,
  @Case(value = 24, spelling = "GeometryPointSize")
  GEOMETRY_POINT_SIZE,
  @Case(value = 25, spelling = "ImageGatherExtended")
  IMAGE_GATHER_EXTENDED,
  @Case(value = 27, spelling = "StorageImageMultisample")
  STORAGE_IMAGE_MULTISAMPLE,
  @Case(value = 28, spelling = "UniformBufferArrayDynamicIndexing")
  UNIFORM_BUFFER_ARRAY_DYNAMIC_INDEXING,
  @Case(value = 29, spelling = "SampledImageArrayDynamicIndexing")
  SAMPLED_IMAGE_ARRAY_DYNAMIC_INDEXING,
  @Case(value = 30, spelling = "StorageBufferArrayDynamicIndexing")
  STORAGE_BUFFER_ARRAY_DYNAMIC_INDEXING,
  @Case(value = 31, spelling = "StorageImageArrayDynamicIndexing")
  STORAGE_IMAGE_ARRAY_DYNAMIC_INDEXING,
  @Case(value = 32, spelling = "ClipDistance")
  CLIP_DISTANCE,
  @Case(value = 33, spelling = "CullDistance")
  CULL_DISTANCE,
  @Case(value = 34, spelling = "ImageCubeArray")
  IMAGE_CUBE_ARRAY,
  @Case(value = 35, spelling = "SampleRateShading")
  SAMPLE_RATE_SHADING,
  @Case(value = 36, spelling = "ImageRect")
  IMAGE_RECT,
  @Case(value = 37, spelling = "SampledRect")
  SAMPLED_RECT,
  @Case(value = 38, spelling = "GenericPointer")
  GENERIC_POINTER,
  @Case(value = 39, spelling = "Int8")
  INT8,
  @Case(value = 40, spelling = "InputAttachment")
  INPUT_ATTACHMENT,
  @Case(value = 41, spelling = "SparseResidency")
  SPARSE_RESIDENCY,
  @Case(value = 42, spelling = "MinLod")
  MIN_LOD,
  @Case(value = 43, spelling = "Sampled1D")
  SAMPLED_1D,
  @Case(value = 44, spelling = "Image1D")
  IMAGE_1D,
  @Case(value = 45, spelling = "SampledCubeArray")
  SAMPLED_CUBE_ARRAY,
  @Case(value = 46, spelling = "SampledBuffer")
  SAMPLED_BUFFER,
  @Case(value = 47, spelling = "ImageBuffer")
  IMAGE_BUFFER,
  @Case(value = 48, spelling = "ImageMSArray")
  IMAGE_MS_ARRAY,
  @Case(value = 49, spelling = "StorageImageExtendedFormats")
  STORAGE_IMAGE_EXTENDED_FORMATS,
  @Case(value = 50, spelling = "ImageQuery")
  IMAGE_QUERY,
  @Case(value = 51, spelling = "DerivativeControl")
  DERIVATIVE_CONTROL,
  @Case(value = 52, spelling = "InterpolationFunction")
  INTERPOLATION_FUNCTION,
  @Case(value = 53, spelling = "TransformFeedback")
  TRANSFORM_FEEDBACK,
  @Case(value = 54, spelling = "GeometryStreams")
  GEOMETRY_STREAMS,
  @Case(value = 55, spelling = "StorageImageReadWithoutFormat")
  STORAGE_IMAGE_READ_WITHOUT_FORMAT,
  @Case(value = 56, spelling = "StorageImageWriteWithoutFormat")
  STORAGE_IMAGE_WRITE_WITHOUT_FORMAT,
  @Case(value = 57, spelling = "MultiViewport")
  MULTI_VIEWPORT,
  @Case(value = 58, spelling = "SubgroupDispatch")
  SUBGROUP_DISPATCH,
  @Case(value = 59, spelling = "NamedBarrier")
  NAMED_BARRIER,
  @Case(value = 60, spelling = "PipeStorage")
  PIPE_STORAGE,
  @Case(value = 61, spelling = "GroupNonUniform")
  GROUP_NON_UNIFORM,
  @Case(value = 62, spelling = "GroupNonUniformVote")
  GROUP_NON_UNIFORM_VOTE,
  @Case(value = 63, spelling = "GroupNonUniformArithmetic")
  GROUP_NON_UNIFORM_ARITHMETIC,
  @Case(value = 64, spelling = "GroupNonUniformBallot")
  GROUP_NON_UNIFORM_BALLOT,
  @Case(value = 65, spelling = "GroupNonUniformShuffle")
  GROUP_NON_UNIFORM_SHUFFLE,
  @Case(value = 66, spelling = "GroupNonUniformShuffleRelative")
  GROUP_NON_UNIFORM_SHUFFLE_RELATIVE,
  @Case(value = 67, spelling = "GroupNonUniformClustered")
  GROUP_NON_UNIFORM_CLUSTERED,
  @Case(value = 68, spelling = "GroupNonUniformQuad")
  GROUP_NON_UNIFORM_QUAD,
  @Case(value = 69, spelling = "ShaderLayer")
  SHADER_LAYER,
  @Case(value = 70, spelling = "ShaderViewportIndex")
  SHADER_VIEWPORT_INDEX,
  @Case(value = 71, spelling = "UniformDecoration")
  UNIFORM_DECORATION,
  @Case(value = 4165, spelling = "CoreBuiltinsARM")
  CORE_BUILTINS_ARM,
  @Case(value = 4166, spelling = "TileImageColorReadAccessEXT")
  TILE_IMAGE_COLOR_READ_ACCESS_EXT,
  @Case(value = 4167, spelling = "TileImageDepthReadAccessEXT")
  TILE_IMAGE_DEPTH_READ_ACCESS_EXT,
  @Case(value = 4168, spelling = "TileImageStencilReadAccessEXT")
  TILE_IMAGE_STENCIL_READ_ACCESS_EXT,
  @Case(value = 4174, spelling = "TensorsARM")
  TENSORS_ARM,
  @Case(
      value = 4175,
      spelling = "StorageTensorArrayDynamicIndexingEXT",
      formerSpellings = "StorageTensorArrayDynamicIndexingARM")
  STORAGE_TENSOR_ARRAY_DYNAMIC_INDEXING_ARM,
  @Case(
      value = 4176,
      spelling = "StorageTensorArrayNonUniformIndexingEXT",
      formerSpellings = "StorageTensorArrayNonUniformIndexingARM")
  STORAGE_TENSOR_ARRAY_NON_UNIFORM_INDEXING_ARM,
  @Case(value = 4191, spelling = "GraphARM")
  GRAPH_ARM,
  @Case(value = 4201, spelling = "CooperativeMatrixLayoutsARM")
  COOPERATIVE_MATRIX_LAYOUTS_ARM,
  @Case(value = 4212, spelling = "Float8EXT")
  FLOAT8_EXT,
  @Case(value = 4213, spelling = "Float8CooperativeMatrixEXT")
  FLOAT8_COOPERATIVE_MATRIX_EXT,
  @Case(value = 4228, spelling = "Float6EXT")
  FLOAT6_EXT,
  @Case(value = 4229, spelling = "Float4EXT")
  FLOAT4_EXT,
  @Case(value = 4230, spelling = "Float8UnsignedE8M0EXT")
  FLOAT8_UNSIGNED_E8M0_EXT,
  @Case(value = 4231, spelling = "MXInt8EXT")
  MX_INT8_EXT,
  @Case(value = 4232, spelling = "BitcastExtractEXT")
  BITCAST_EXTRACT_EXT,
  @Case(value = 4422, spelling = "FragmentShadingRateKHR")
  FRAGMENT_SHADING_RATE_KHR,
  @Case(value = 4423, spelling = "SubgroupBallotKHR")
  SUBGROUP_BALLOT_KHR,
  @Case(value = 4427, spelling = "DrawParameters")
  DRAW_PARAMETERS,
  @Case(value = 4428, spelling = "WorkgroupMemoryExplicitLayoutKHR")
  WORKGROUP_MEMORY_EXPLICIT_LAYOUT_KHR,
  @Case(value = 4429, spelling = "WorkgroupMemoryExplicitLayout8BitAccessKHR")
  WORKGROUP_MEMORY_EXPLICIT_LAYOUT_8_BIT_ACCESS_KHR,
  @Case(value = 4430, spelling = "WorkgroupMemoryExplicitLayout16BitAccessKHR")
  WORKGROUP_MEMORY_EXPLICIT_LAYOUT_16_BIT_ACCESS_KHR,
  @Case(value = 4431, spelling = "SubgroupVoteKHR")
  SUBGROUP_VOTE_KHR,
  @Case(
      value = 4433,
      spelling = "StorageBuffer16BitAccess",
      formerSpellings = "StorageUniformBufferBlock16")
  STORAGE_BUFFER_16_BIT_ACCESS,
  @Case(
      value = 4434,
      spelling = "StorageUniform16",
      formerSpellings = "UniformAndStorageBuffer16BitAccess")
  UNIFORM_AND_STORAGE_BUFFER_16_BIT_ACCESS,
  @Case(value = 4435, spelling = "StoragePushConstant16")
  STORAGE_PUSH_CONSTANT16,
  @Case(value = 4436, spelling = "StorageInputOutput16")
  STORAGE_INPUT_OUTPUT16,
  @Case(value = 4437, spelling = "DeviceGroup")
  DEVICE_GROUP,
  @Case(value = 4439, spelling = "MultiView")
  MULTI_VIEW,
  @Case(value = 4441, spelling = "VariablePointersStorageBuffer")
  VARIABLE_POINTERS_STORAGE_BUFFER,
  @Case(value = 4442, spelling = "VariablePointers")
  VARIABLE_POINTERS,
  @Case(value = 4445, spelling = "AtomicStorageOps")
  ATOMIC_STORAGE_OPS,
  @Case(value = 4447, spelling = "SampleMaskPostDepthCoverage")
  SAMPLE_MASK_POST_DEPTH_COVERAGE,
  @Case(value = 4448, spelling = "StorageBuffer8BitAccess")
  STORAGE_BUFFER_8_BIT_ACCESS,
  @Case(value = 4449, spelling = "UniformAndStorageBuffer8BitAccess")
  UNIFORM_AND_STORAGE_BUFFER_8_BIT_ACCESS,
  @Case(value = 4450, spelling = "StoragePushConstant8")
  STORAGE_PUSH_CONSTANT8,
  @Case(value = 4464, spelling = "DenormPreserve")
  DENORM_PRESERVE,
  @Case(value = 4465, spelling = "DenormFlushToZero")
  DENORM_FLUSH_TO_ZERO,
  @Case(value = 4466, spelling = "SignedZeroInfNanPreserve")
  SIGNED_ZERO_INF_NAN_PRESERVE,
  @Case(value = 4467, spelling = "RoundingModeRTE")
  ROUNDING_MODE_RTE,
  @Case(value = 4468, spelling = "RoundingModeRTZ")
  ROUNDING_MODE_RTZ,
  @Case(value = 4471, spelling = "RayQueryProvisionalKHR")
  RAY_QUERY_PROVISIONAL_KHR,
  @Case(value = 4472, spelling = "RayQueryKHR")
  RAY_QUERY_KHR,
  @Case(value = 4473, spelling = "UntypedPointersKHR")
  UNTYPED_POINTERS_KHR,
  @Case(value = 4478, spelling = "RayTraversalPrimitiveCullingKHR")
  RAY_TRAVERSAL_PRIMITIVE_CULLING_KHR,
  @Case(value = 4479, spelling = "RayTracingKHR")
  RAY_TRACING_KHR,
  @Case(value = 4484, spelling = "TextureSampleWeightedQCOM")
  TEXTURE_SAMPLE_WEIGHTED_QCOM,
  @Case(value = 4485, spelling = "TextureBoxFilterQCOM")
  TEXTURE_BOX_FILTER_QCOM,
  @Case(value = 4486, spelling = "TextureBlockMatchQCOM")
  TEXTURE_BLOCK_MATCH_QCOM,
  @Case(value = 4495, spelling = "TileShadingQCOM")
  TILE_SHADING_QCOM,
  @Case(value = 4496, spelling = "CooperativeMatrixConversionQCOM")
  COOPERATIVE_MATRIX_CONVERSION_QCOM,
  @Case(value = 4498, spelling = "TextureBlockMatch2QCOM")
  TEXTURE_BLOCK_MATCH2_QCOM,
  @Case(value = 4539, spelling = "MultipleWaitQueuesQCOM")
  MULTIPLE_WAIT_QUEUES_QCOM,
  @Case(value = 4543, spelling = "ImageGatherLinearQCOM")
  IMAGE_GATHER_LINEAR_QCOM,
  @Case(value = 4544, spelling = "ImageGatherExtendedModesQCOM")
  IMAGE_GATHER_EXTENDED_MODES_QCOM,
  @Case(value = 5008, spelling = "Float16ImageAMD")
  FLOAT16_IMAGE_AMD,
  @Case(value = 5009, spelling = "ImageGatherBiasLodAMD")
  IMAGE_GATHER_BIAS_LOD_AMD,
  @Case(value = 5010, spelling = "FragmentMaskAMD")
  FRAGMENT_MASK_AMD,
  @Case(value = 5013, spelling = "StencilExportEXT")
  STENCIL_EXPORT_EXT,
  @Case(value = 5015, spelling = "ImageReadWriteLodAMD")
  IMAGE_READ_WRITE_LOD_AMD,
  @Case(value = 5016, spelling = "Int64ImageEXT")
  INT64_IMAGE_EXT,
  @Case(value = 5055, spelling = "ShaderClockKHR")
  SHADER_CLOCK_KHR,
  @Case(value = 5067, spelling = "ShaderEnqueueAMDX")
  SHADER_ENQUEUE_AMDX,
  @Case(value = 5087, spelling = "QuadControlKHR")
  QUAD_CONTROL_KHR,
  @Case(value = 5112, spelling = "Int4TypeINTEL")
  INT4_TYPE_INTEL,
  @Case(value = 5114, spelling = "Int4CooperativeMatrixINTEL")
  INT4_COOPERATIVE_MATRIX_INTEL,
  @Case(value = 5116, spelling = "BFloat16TypeKHR")
  BFLOAT16_TYPE_KHR,
  @Case(value = 5117, spelling = "BFloat16DotProductKHR")
  BFLOAT16_DOT_PRODUCT_KHR,
  @Case(value = 5118, spelling = "BFloat16CooperativeMatrixKHR")
  BFLOAT16_COOPERATIVE_MATRIX_KHR,
  @Case(value = 5120, spelling = "AbortKHR")
  ABORT_KHR,
  @Case(value = 5128, spelling = "DescriptorHeapEXT")
  DESCRIPTOR_HEAP_EXT,
  @Case(value = 5146, spelling = "ConstantDataKHR")
  CONSTANT_DATA_KHR,
  @Case(value = 5156, spelling = "PoisonFreezeKHR")
  POISON_FREEZE_KHR,
  @Case(value = 5181, spelling = "WeakLinkageAMD")
  WEAK_LINKAGE_AMD,
  @Case(value = 5249, spelling = "SampleMaskOverrideCoverageNV")
  SAMPLE_MASK_OVERRIDE_COVERAGE_NV,
  @Case(value = 5251, spelling = "GeometryShaderPassthroughNV")
  GEOMETRY_SHADER_PASSTHROUGH_NV,
  @Case(
      value = 5254,
      spelling = "ShaderViewportIndexLayerEXT",
      formerSpellings = "ShaderViewportIndexLayerNV")
  SHADER_VIEWPORT_INDEX_LAYER_EXT,
  @Case(value = 5255, spelling = "ShaderViewportMaskNV")
  SHADER_VIEWPORT_MASK_NV,
  @Case(value = 5259, spelling = "ShaderStereoViewNV")
  SHADER_STEREO_VIEW_NV,
  @Case(value = 5260, spelling = "PerViewAttributesNV")
  PER_VIEW_ATTRIBUTES_NV,
  @Case(value = 5265, spelling = "FragmentFullyCoveredEXT")
  FRAGMENT_FULLY_COVERED_EXT,
  @Case(value = 5266, spelling = "MeshShadingNV")
  MESH_SHADING_NV,
  @Case(value = 5282, spelling = "ImageFootprintNV")
  IMAGE_FOOTPRINT_NV,
  @Case(value = 5283, spelling = "MeshShadingEXT")
  MESH_SHADING_EXT,
  @Case(
      value = 5284,
      spelling = "FragmentBarycentricKHR",
      formerSpellings = "FragmentBarycentricNV")
  FRAGMENT_BARYCENTRIC_KHR,
  @Case(
      value = 5288,
      spelling = "ComputeDerivativeGroupQuadsNV",
      formerSpellings = "ComputeDerivativeGroupQuadsKHR")
  COMPUTE_DERIVATIVE_GROUP_QUADS_KHR,
  @Case(value = 5291, spelling = "FragmentDensityEXT", formerSpellings = "ShadingRateNV")
  FRAGMENT_DENSITY_EXT,
  @Case(
      value = 5297,
      spelling = "GroupNonUniformPartitionedNV",
      formerSpellings = "GroupNonUniformPartitionedEXT")
  GROUP_NON_UNIFORM_PARTITIONED_EXT,
  @Case(value = 5301, spelling = "ShaderNonUniform", formerSpellings = "ShaderNonUniformEXT")
  SHADER_NON_UNIFORM,
  @Case(
      value = 5302,
      spelling = "RuntimeDescriptorArray",
      formerSpellings = "RuntimeDescriptorArrayEXT")
  RUNTIME_DESCRIPTOR_ARRAY,
  @Case(
      value = 5303,
      spelling = "InputAttachmentArrayDynamicIndexing",
      formerSpellings = "InputAttachmentArrayDynamicIndexingEXT")
  INPUT_ATTACHMENT_ARRAY_DYNAMIC_INDEXING,
  @Case(
      value = 5304,
      spelling = "UniformTexelBufferArrayDynamicIndexing",
      formerSpellings = "UniformTexelBufferArrayDynamicIndexingEXT")
  UNIFORM_TEXEL_BUFFER_ARRAY_DYNAMIC_INDEXING,
  @Case(
      value = 5305,
      spelling = "StorageTexelBufferArrayDynamicIndexing",
      formerSpellings = "StorageTexelBufferArrayDynamicIndexingEXT")
  STORAGE_TEXEL_BUFFER_ARRAY_DYNAMIC_INDEXING,
  @Case(
      value = 5306,
      spelling = "UniformBufferArrayNonUniformIndexing",
      formerSpellings = "UniformBufferArrayNonUniformIndexingEXT")
  UNIFORM_BUFFER_ARRAY_NON_UNIFORM_INDEXING,
  @Case(
      value = 5307,
      spelling = "SampledImageArrayNonUniformIndexing",
      formerSpellings = "SampledImageArrayNonUniformIndexingEXT")
  SAMPLED_IMAGE_ARRAY_NON_UNIFORM_INDEXING,
  @Case(
      value = 5308,
      spelling = "StorageBufferArrayNonUniformIndexing",
      formerSpellings = "StorageBufferArrayNonUniformIndexingEXT")
  STORAGE_BUFFER_ARRAY_NON_UNIFORM_INDEXING,
  @Case(
      value = 5309,
      spelling = "StorageImageArrayNonUniformIndexing",
      formerSpellings = "StorageImageArrayNonUniformIndexingEXT")
  STORAGE_IMAGE_ARRAY_NON_UNIFORM_INDEXING,
  @Case(
      value = 5310,
      spelling = "InputAttachmentArrayNonUniformIndexing",
      formerSpellings = "InputAttachmentArrayNonUniformIndexingEXT")
  INPUT_ATTACHMENT_ARRAY_NON_UNIFORM_INDEXING,
  @Case(
      value = 5311,
      spelling = "UniformTexelBufferArrayNonUniformIndexing",
      formerSpellings = "UniformTexelBufferArrayNonUniformIndexingEXT")
  UNIFORM_TEXEL_BUFFER_ARRAY_NON_UNIFORM_INDEXING,
  @Case(
      value = 5312,
      spelling = "StorageTexelBufferArrayNonUniformIndexing",
      formerSpellings = "StorageTexelBufferArrayNonUniformIndexingEXT")
  STORAGE_TEXEL_BUFFER_ARRAY_NON_UNIFORM_INDEXING,
  @Case(value = 5336, spelling = "RayTracingPositionFetchKHR")
  RAY_TRACING_POSITION_FETCH_KHR,
  @Case(value = 5340, spelling = "RayTracingNV")
  RAY_TRACING_NV,
  @Case(value = 5341, spelling = "RayTracingMotionBlurNV")
  RAY_TRACING_MOTION_BLUR_NV,
  @Case(value = 5345, spelling = "VulkanMemoryModel", formerSpellings = "VulkanMemoryModelKHR")
  VULKAN_MEMORY_MODEL,
  @Case(
      value = 5346,
      spelling = "VulkanMemoryModelDeviceScope",
      formerSpellings = "VulkanMemoryModelDeviceScopeKHR")
  VULKAN_MEMORY_MODEL_DEVICE_SCOPE,
  @Case(
      value = 5347,
      spelling = "PhysicalStorageBufferAddresses",
      formerSpellings = "PhysicalStorageBufferAddressesEXT")
  PHYSICAL_STORAGE_BUFFER_ADDRESSES,
  @Case(
      value = 5350,
      spelling = "ComputeDerivativeGroupLinearNV",
      formerSpellings = "ComputeDerivativeGroupLinearKHR")
  COMPUTE_DERIVATIVE_GROUP_LINEAR_KHR,
  @Case(value = 5353, spelling = "RayTracingProvisionalKHR")
  RAY_TRACING_PROVISIONAL_KHR,
  @Case(value = 5357, spelling = "CooperativeMatrixNV")
  COOPERATIVE_MATRIX_NV,
  @Case(value = 5363, spelling = "FragmentShaderSampleInterlockEXT")
  FRAGMENT_SHADER_SAMPLE_INTERLOCK_EXT,
  @Case(value = 5372, spelling = "FragmentShaderShadingRateInterlockEXT")
  FRAGMENT_SHADER_SHADING_RATE_INTERLOCK_EXT,
  @Case(value = 5373, spelling = "ShaderSMBuiltinsNV")
  SHADER_SM_BUILTINS_NV,
  @Case(value = 5378, spelling = "FragmentShaderPixelInterlockEXT")
  FRAGMENT_SHADER_PIXEL_INTERLOCK_EXT,
  @Case(
      value = 5379,
      spelling = "DemoteToHelperInvocation",
      formerSpellings = "DemoteToHelperInvocationEXT")
  DEMOTE_TO_HELPER_INVOCATION,
  @Case(value = 5380, spelling = "DisplacementMicromapNV")
  DISPLACEMENT_MICROMAP_NV,
  @Case(
      value = 5381,
      spelling = "RayTracingOpacityMicromapKHR",
      formerSpellings = "RayTracingOpacityMicromapEXT")
  RAY_TRACING_OPACITY_MICROMAP_KHR,
  @Case(value = 5383, spelling = "ShaderInvocationReorderNV")
  SHADER_INVOCATION_REORDER_NV,
  @Case(value = 5388, spelling = "ShaderInvocationReorderEXT")
  SHADER_INVOCATION_REORDER_EXT,
  @Case(value = 5390, spelling = "BindlessTextureNV")
  BINDLESS_TEXTURE_NV,
  @Case(value = 5391, spelling = "RayQueryPositionFetchKHR")
  RAY_QUERY_POSITION_FETCH_KHR,
  @Case(value = 5394, spelling = "CooperativeVectorNV")
  COOPERATIVE_VECTOR_NV,
  @Case(value = 5404, spelling = "AtomicFloat16VectorNV")
  ATOMIC_FLOAT16_VECTOR_NV,
  @Case(value = 5409, spelling = "RayTracingDisplacementMicromapNV")
  RAY_TRACING_DISPLACEMENT_MICROMAP_NV,
  @Case(value = 5414, spelling = "RawAccessChainsNV")
  RAW_ACCESS_CHAINS_NV,
  @Case(value = 5418, spelling = "RayTracingSpheresGeometryNV")
  RAY_TRACING_SPHERES_GEOMETRY_NV,
  @Case(value = 5419, spelling = "RayTracingLinearSweptSpheresGeometryNV")
  RAY_TRACING_LINEAR_SWEPT_SPHERES_GEOMETRY_NV,
  @Case(value = 5423, spelling = "PushConstantBanksNV")
  PUSH_CONSTANT_BANKS_NV,
  @Case(value = 5425, spelling = "LongVectorEXT")
  LONG_VECTOR_EXT,
  @Case(value = 5426, spelling = "Shader64BitIndexingEXT")
  SHADER_64_BIT_INDEXING_EXT,
  @Case(value = 5429, spelling = "CooperativeMatrixConversionsEXT")
  COOPERATIVE_MATRIX_CONVERSIONS_EXT,
  @Case(
      value = 5430,
      spelling = "CooperativeMatrixReductionsEXT",
      formerSpellings = "CooperativeMatrixReductionsNV")
  COOPERATIVE_MATRIX_REDUCTIONS_EXT,
  @Case(value = 5431, spelling = "CooperativeMatrixConversionsNV")
  COOPERATIVE_MATRIX_CONVERSIONS_NV,
  @Case(
      value = 5432,
      spelling = "CooperativeMatrixPerElementOperationsEXT",
      formerSpellings = "CooperativeMatrixPerElementOperationsNV")
  COOPERATIVE_MATRIX_PER_ELEMENT_OPERATIONS_EXT,
  @Case(value = 5433, spelling = "CooperativeMatrixTensorAddressingNV")
  COOPERATIVE_MATRIX_TENSOR_ADDRESSING_NV,
  @Case(value = 5434, spelling = "CooperativeMatrixBlockLoadsNV")
  COOPERATIVE_MATRIX_BLOCK_LOADS_NV,
  @Case(value = 5435, spelling = "CooperativeVectorTrainingNV")
  COOPERATIVE_VECTOR_TRAINING_NV,
  @Case(value = 5437, spelling = "RayTracingClusterAccelerationStructureNV")
  RAY_TRACING_CLUSTER_ACCELERATION_STRUCTURE_NV,
  @Case(value = 5438, spelling = "CooperativeMatrixGetCoordinateEXT")
  COOPERATIVE_MATRIX_GET_COORDINATE_EXT,
  @Case(value = 5439, spelling = "TensorAddressingNV")
  TENSOR_ADDRESSING_NV,
  @Case(value = 5447, spelling = "CooperativeMatrixDecodeVectorNV")
  COOPERATIVE_MATRIX_DECODE_VECTOR_NV,
  @Case(value = 5568, spelling = "SubgroupShuffleINTEL")
  SUBGROUP_SHUFFLE_INTEL,
  @Case(value = 5569, spelling = "SubgroupBufferBlockIOINTEL")
  SUBGROUP_BUFFER_BLOCK_IO_INTEL,
  @Case(value = 5570, spelling = "SubgroupImageBlockIOINTEL")
  SUBGROUP_IMAGE_BLOCK_IO_INTEL,
  @Case(value = 5579, spelling = "SubgroupImageMediaBlockIOINTEL")
  SUBGROUP_IMAGE_MEDIA_BLOCK_IO_INTEL,
  @Case(value = 5582, spelling = "RoundToInfinityINTEL")
  ROUND_TO_INFINITY_INTEL,
  @Case(value = 5583, spelling = "FloatingPointModeINTEL")
  FLOATING_POINT_MODE_INTEL,
  @Case(value = 5584, spelling = "IntegerFunctions2INTEL")
  INTEGER_FUNCTIONS2_INTEL,
  @Case(value = 5603, spelling = "FunctionPointersINTEL")
  FUNCTION_POINTERS_INTEL,
  @Case(value = 5604, spelling = "IndirectReferencesINTEL")
  INDIRECT_REFERENCES_INTEL,
  @Case(value = 5606, spelling = "AsmINTEL")
  ASM_INTEL,
  @Case(value = 5612, spelling = "AtomicFloat32MinMaxEXT")
  ATOMIC_FLOAT32_MIN_MAX_EXT,
  @Case(value = 5613, spelling = "AtomicFloat64MinMaxEXT")
  ATOMIC_FLOAT64_MIN_MAX_EXT,
  @Case(value = 5616, spelling = "AtomicFloat16MinMaxEXT")
  ATOMIC_FLOAT16_MIN_MAX_EXT,
  @Case(value = 5617, spelling = "VectorComputeINTEL")
  VECTOR_COMPUTE_INTEL,
  @Case(value = 5619, spelling = "VectorAnyINTEL")
  VECTOR_ANY_INTEL,
  @Case(value = 5629, spelling = "ExpectAssumeKHR")
  EXPECT_ASSUME_KHR,
  @Case(value = 5696, spelling = "SubgroupAvcMotionEstimationINTEL")
  SUBGROUP_AVC_MOTION_ESTIMATION_INTEL,
  @Case(value = 5697, spelling = "SubgroupAvcMotionEstimationIntraINTEL")
  SUBGROUP_AVC_MOTION_ESTIMATION_INTRA_INTEL,
  @Case(value = 5698, spelling = "SubgroupAvcMotionEstimationChromaINTEL")
  SUBGROUP_AVC_MOTION_ESTIMATION_CHROMA_INTEL,
  @Case(value = 5817, spelling = "VariableLengthArrayINTEL")
  VARIABLE_LENGTH_ARRAY_INTEL,
  @Case(value = 5821, spelling = "FunctionFloatControlINTEL")
  FUNCTION_FLOAT_CONTROL_INTEL,
  @Case(
      value = 5824,
      spelling = "FPGAMemoryAttributesINTEL",
      formerSpellings = "FPGAMemoryAttributesALTERA")
  FPGA_MEMORY_ATTRIBUTES_ALTERA,
  @Case(value = 5837, spelling = "FPFastMathModeINTEL")
  FP_FAST_MATH_MODE_INTEL,
  @Case(
      value = 5844,
      spelling = "ArbitraryPrecisionIntegersINTEL",
      formerSpellings = "ArbitraryPrecisionIntegersALTERA")
  ARBITRARY_PRECISION_INTEGERS_ALTERA,
  @Case(
      value = 5845,
      spelling = "ArbitraryPrecisionFloatingPointINTEL",
      formerSpellings = "ArbitraryPrecisionFloatingPointALTERA")
  ARBITRARY_PRECISION_FLOATING_POINT_ALTERA,
  @Case(value = 5886, spelling = "UnstructuredLoopControlsINTEL")
  UNSTRUCTURED_LOOP_CONTROLS_INTEL,
  @Case(
      value = 5888,
      spelling = "FPGALoopControlsINTEL",
      formerSpellings = "FPGALoopControlsALTERA")
  FPGA_LOOP_CONTROLS_ALTERA,
  @Case(value = 5892, spelling = "KernelAttributesINTEL")
  KERNEL_ATTRIBUTES_INTEL,
  @Case(value = 5897, spelling = "FPGAKernelAttributesINTEL")
  FPGA_KERNEL_ATTRIBUTES_INTEL,
  @Case(
      value = 5898,
      spelling = "FPGAMemoryAccessesINTEL",
      formerSpellings = "FPGAMemoryAccessesALTERA")
  FPGA_MEMORY_ACCESSES_ALTERA,
  @Case(
      value = 5904,
      spelling = "FPGAClusterAttributesINTEL",
      formerSpellings = "FPGAClusterAttributesALTERA")
  FPGA_CLUSTER_ATTRIBUTES_ALTERA,
  @Case(value = 5906, spelling = "LoopFuseINTEL", formerSpellings = "LoopFuseALTERA")
  LOOP_FUSE_ALTERA,
  @Case(value = 5908, spelling = "FPGADSPControlALTERA", formerSpellings = "FPGADSPControlINTEL")
  FPGADSP_CONTROL_ALTERA,
  @Case(value = 5910, spelling = "MemoryAccessAliasingINTEL")
  MEMORY_ACCESS_ALIASING_INTEL,
  @Case(
      value = 5916,
      spelling = "FPGAInvocationPipeliningAttributesALTERA",
      formerSpellings = "FPGAInvocationPipeliningAttributesINTEL")
  FPGA_INVOCATION_PIPELINING_ATTRIBUTES_ALTERA,
  @Case(
      value = 5920,
      spelling = "FPGABufferLocationINTEL",
      formerSpellings = "FPGABufferLocationALTERA")
  FPGA_BUFFER_LOCATION_ALTERA,
  @Case(
      value = 5922,
      spelling = "ArbitraryPrecisionFixedPointINTEL",
      formerSpellings = "ArbitraryPrecisionFixedPointALTERA")
  ARBITRARY_PRECISION_FIXED_POINT_ALTERA,
  @Case(
      value = 5935,
      spelling = "USMStorageClassesINTEL",
      formerSpellings = "USMStorageClassesALTERA")
  USM_STORAGE_CLASSES_ALTERA,
  @Case(
      value = 5939,
      spelling = "RuntimeAlignedAttributeALTERA",
      formerSpellings = "RuntimeAlignedAttributeINTEL")
  RUNTIME_ALIGNED_ATTRIBUTE_ALTERA,
  @Case(value = 5943, spelling = "IOPipesINTEL", formerSpellings = "IOPipesALTERA")
  IO_PIPES_ALTERA,
  @Case(value = 5945, spelling = "BlockingPipesALTERA", formerSpellings = "BlockingPipesINTEL")
  BLOCKING_PIPES_ALTERA,
  @Case(value = 5948, spelling = "FPGARegINTEL", formerSpellings = "FPGARegALTERA")
  FPGA_REG_ALTERA,
  @Case(value = 6016, spelling = "DotProductInputAll", formerSpellings = "DotProductInputAllKHR")
  DOT_PRODUCT_INPUT_ALL,
  @Case(
      value = 6017,
      spelling = "DotProductInput4x8Bit",
      formerSpellings = "DotProductInput4x8BitKHR")
  DOT_PRODUCT_INPUT_4X8_BIT,
  @Case(
      value = 6018,
      spelling = "DotProductInput4x8BitPacked",
      formerSpellings = "DotProductInput4x8BitPackedKHR")
  DOT_PRODUCT_INPUT_4X8_BIT_PACKED,
  @Case(value = 6019, spelling = "DotProduct", formerSpellings = "DotProductKHR")
  DOT_PRODUCT,
  @Case(value = 6020, spelling = "RayCullMaskKHR")
  RAY_CULL_MASK_KHR,
  @Case(value = 6022, spelling = "CooperativeMatrixKHR")
  COOPERATIVE_MATRIX_KHR,
  @Case(value = 6024, spelling = "ReplicatedCompositesEXT")
  REPLICATED_COMPOSITES_EXT,
  @Case(value = 6025, spelling = "BitInstructions")
  BIT_INSTRUCTIONS,
  @Case(value = 6026, spelling = "GroupNonUniformRotateKHR")
  GROUP_NON_UNIFORM_ROTATE_KHR,
  @Case(value = 6029, spelling = "FloatControls2")
  FLOAT_CONTROLS2,
  @Case(value = 6030, spelling = "FMAKHR")
  FMA_KHR,
  @Case(value = 6032, spelling = "RayTracingOpacityMicromapExecutionModeKHR")
  RAY_TRACING_OPACITY_MICROMAP_EXECUTION_MODE_KHR,
  @Case(value = 6033, spelling = "AtomicFloat32AddEXT")
  ATOMIC_FLOAT32_ADD_EXT,
  @Case(value = 6034, spelling = "AtomicFloat64AddEXT")
  ATOMIC_FLOAT64_ADD_EXT,
  @Case(
      value = 6089,
      spelling = "LongConstantCompositeINTEL",
      formerSpellings = "LongCompositesINTEL")
  LONG_COMPOSITES_INTEL,
  @Case(value = 6094, spelling = "OptNoneINTEL", formerSpellings = "OptNoneEXT")
  OPT_NONE_EXT,
  @Case(value = 6095, spelling = "AtomicFloat16AddEXT")
  ATOMIC_FLOAT16_ADD_EXT,
  @Case(value = 6114, spelling = "DebugInfoModuleINTEL")
  DEBUG_INFO_MODULE_INTEL,
  @Case(
      value = 6115,
      spelling = "Bfloat16ConversionINTEL",
      formerSpellings = "BFloat16ConversionINTEL")
  BFLOAT16_CONVERSION_INTEL,
  @Case(value = 6141, spelling = "SplitBarrierINTEL", formerSpellings = "SplitBarrierEXT")
  SPLIT_BARRIER_EXT,
  @Case(value = 6144, spelling = "ArithmeticFenceEXT")
  ARITHMETIC_FENCE_EXT,
  @Case(
      value = 6150,
      spelling = "FPGAClusterAttributesV2ALTERA",
      formerSpellings = "FPGAClusterAttributesV2INTEL")
  FPGA_CLUSTER_ATTRIBUTES_V2_ALTERA,
  @Case(value = 6161, spelling = "FPGAKernelAttributesv2INTEL")
  FPGA_KERNEL_ATTRIBUTESV2_INTEL,
  @Case(value = 6162, spelling = "TaskSequenceALTERA", formerSpellings = "TaskSequenceINTEL")
  TASK_SEQUENCE_ALTERA,
  @Case(value = 6169, spelling = "FPMaxErrorINTEL")
  FP_MAX_ERROR_INTEL,
  @Case(
      value = 6171,
      spelling = "FPGALatencyControlALTERA",
      formerSpellings = "FPGALatencyControlINTEL")
  FPGA_LATENCY_CONTROL_ALTERA,
  @Case(
      value = 6174,
      spelling = "FPGAArgumentInterfacesALTERA",
      formerSpellings = "FPGAArgumentInterfacesINTEL")
  FPGA_ARGUMENT_INTERFACES_ALTERA,
  @Case(value = 6187, spelling = "GlobalVariableHostAccessINTEL")
  GLOBAL_VARIABLE_HOST_ACCESS_INTEL,
  @Case(
      value = 6189,
      spelling = "GlobalVariableFPGADecorationsALTERA",
      formerSpellings = "GlobalVariableFPGADecorationsINTEL")
  GLOBAL_VARIABLE_FPGA_DECORATIONS_ALTERA,
  @Case(value = 6220, spelling = "SubgroupBufferPrefetchINTEL")
  SUBGROUP_BUFFER_PREFETCH_INTEL,
  @Case(value = 6228, spelling = "Subgroup2DBlockIOINTEL")
  SUBGROUP_2D_BLOCK_IO_INTEL,
  @Case(value = 6229, spelling = "Subgroup2DBlockTransformINTEL")
  SUBGROUP_2D_BLOCK_TRANSFORM_INTEL,
  @Case(value = 6230, spelling = "Subgroup2DBlockTransposeINTEL")
  SUBGROUP_2D_BLOCK_TRANSPOSE_INTEL,
  @Case(value = 6236, spelling = "SubgroupMatrixMultiplyAccumulateINTEL")
  SUBGROUP_MATRIX_MULTIPLY_ACCUMULATE_INTEL,
  @Case(value = 6241, spelling = "TernaryBitwiseFunctionINTEL")
  TERNARY_BITWISE_FUNCTION_INTEL,
  @Case(value = 6243, spelling = "UntypedVariableLengthArrayINTEL")
  UNTYPED_VARIABLE_LENGTH_ARRAY_INTEL,
  @Case(value = 6245, spelling = "SpecConditionalINTEL")
  SPEC_CONDITIONAL_INTEL,
  @Case(value = 6246, spelling = "FunctionVariantsINTEL")
  FUNCTION_VARIANTS_INTEL,
  @Case(value = 6257, spelling = "PredicatedIOINTEL")
  PREDICATED_IO_INTEL,
  @Case(value = 6265, spelling = "RoundedDivideSqrtINTEL")
  ROUNDED_DIVIDE_SQRT_INTEL,
  @Case(value = 6400, spelling = "GroupUniformArithmeticKHR")
  GROUP_UNIFORM_ARITHMETIC_KHR,
  @Case(value = 6425, spelling = "TensorFloat32RoundingINTEL")
  TENSOR_FLOAT32_ROUNDING_INTEL,
  @Case(value = 6427, spelling = "MaskedGatherScatterINTEL")
  MASKED_GATHER_SCATTER_INTEL,
  @Case(value = 6441, spelling = "CacheControlsINTEL")
  CACHE_CONTROLS_INTEL,
  @Case(value = 6460, spelling = "RegisterLimitsINTEL")
  REGISTER_LIMITS_INTEL,
  @Case(value = 6528, spelling = "BindlessImagesINTEL")
  BINDLESS_IMAGES_INTEL,
  @Case(value = 6912, spelling = "DotProductFloat16AccFloat32VALVE")
  DOT_PRODUCT_FLOAT16_ACC_FLOAT32_VALVE,
  @Case(value = 6913, spelling = "DotProductFloat16AccFloat16VALVE")
  DOT_PRODUCT_FLOAT16_ACC_FLOAT16_VALVE,
  @Case(value = 6914, spelling = "DotProductBFloat16AccVALVE")
  DOT_PRODUCT_BFLOAT16_ACC_VALVE,
  @Case(value = 6915, spelling = "DotProductFloat8AccFloat32VALVE")
  DOT_PRODUCT_FLOAT8_ACC_FLOAT32_VALVE,
  @Case(value = 7041, spelling = "IntrinsicSAMSUNG")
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

  /** Returns this capability's version and extensions, and the capabilities that it implies. */
  @Override
  public Availability availability() {
    return switch (this) {
      case SHADER -> Availability.of(MATRIX);
      case GEOMETRY,
          TESSELLATION,
          ATOMIC_STORAGE,
          IMAGE_GATHER_EXTENDED,
          STORAGE_IMAGE_MULTISAMPLE,
          UNIFORM_BUFFER_ARRAY_DYNAMIC_INDEXING,
          SAMPLED_IMAGE_ARRAY_DYNAMIC_INDEXING,
          STORAGE_BUFFER_ARRAY_DYNAMIC_INDEXING,
          STORAGE_IMAGE_ARRAY_DYNAMIC_INDEXING,
          CLIP_DISTANCE,
          CULL_DISTANCE,
          SAMPLE_RATE_SHADING,
          SAMPLED_RECT,
          INPUT_ATTACHMENT,
          SPARSE_RESIDENCY,
          MIN_LOD,
          SAMPLED_CUBE_ARRAY,
          IMAGE_MS_ARRAY,
          STORAGE_IMAGE_EXTENDED_FORMATS,
          IMAGE_QUERY,
          DERIVATIVE_CONTROL,
          INTERPOLATION_FUNCTION,
          TRANSFORM_FEEDBACK,
          STORAGE_IMAGE_READ_WITHOUT_FORMAT,
          STORAGE_IMAGE_WRITE_WITHOUT_FORMAT ->
          Availability.of(SHADER);
      case VECTOR16, FLOAT16_BUFFER, IMAGE_BASIC, PIPES, DEVICE_ENQUEUE, LITERAL_SAMPLER ->
          Availability.of(KERNEL);
      case INT64_ATOMICS -> Availability.of(INT64);
      case IMAGE_READ_WRITE, IMAGE_MIPMAP -> Availability.of(IMAGE_BASIC);
      case TESSELLATION_POINT_SIZE -> Availability.of(TESSELLATION);
      case GEOMETRY_POINT_SIZE, GEOMETRY_STREAMS, MULTI_VIEWPORT -> Availability.of(GEOMETRY);
      case IMAGE_CUBE_ARRAY -> Availability.of(SAMPLED_CUBE_ARRAY);
      case IMAGE_RECT -> Availability.of(SAMPLED_RECT);
      case GENERIC_POINTER -> Availability.of(ADDRESSES);
      case IMAGE_1D -> Availability.of(SAMPLED_1D);
      case IMAGE_BUFFER -> Availability.of(SAMPLED_BUFFER);
      case SUBGROUP_DISPATCH -> Availability.of(DEVICE_ENQUEUE).since(Version.V1_1);
      case NAMED_BARRIER -> Availability.of(KERNEL).since(Version.V1_1);
      case PIPE_STORAGE -> Availability.of(PIPES).since(Version.V1_1);
      case GROUP_NON_UNIFORM -> Availability.ALWAYS.since(Version.V1_3);
      case GROUP_NON_UNIFORM_VOTE,
          GROUP_NON_UNIFORM_ARITHMETIC,
          GROUP_NON_UNIFORM_BALLOT,
          GROUP_NON_UNIFORM_SHUFFLE,
          GROUP_NON_UNIFORM_SHUFFLE_RELATIVE,
          GROUP_NON_UNIFORM_CLUSTERED,
          GROUP_NON_UNIFORM_QUAD ->
          Availability.of(GROUP_NON_UNIFORM).since(Version.V1_3);
      case SHADER_LAYER, SHADER_VIEWPORT_INDEX -> Availability.ALWAYS.since(Version.V1_5);
      case UNIFORM_DECORATION -> Availability.ALWAYS.since(Version.V1_6);
      case CORE_BUILTINS_ARM -> Availability.ALWAYS.through(Extension.SPV_ARM_CORE_BUILTINS);
      case TILE_IMAGE_COLOR_READ_ACCESS_EXT,
          TILE_IMAGE_DEPTH_READ_ACCESS_EXT,
          TILE_IMAGE_STENCIL_READ_ACCESS_EXT ->
          Availability.ALWAYS.through(Extension.SPV_EXT_SHADER_TILE_IMAGE);
      case TENSORS_ARM,
          STORAGE_TENSOR_ARRAY_DYNAMIC_INDEXING_ARM,
          STORAGE_TENSOR_ARRAY_NON_UNIFORM_INDEXING_ARM ->
          Availability.ALWAYS.through(Extension.SPV_ARM_TENSORS);
      case GRAPH_ARM -> Availability.ALWAYS.through(Extension.SPV_ARM_GRAPH);
      case COOPERATIVE_MATRIX_LAYOUTS_ARM ->
          Availability.ALWAYS.through(Extension.SPV_ARM_COOPERATIVE_MATRIX_LAYOUTS);
      case FLOAT8_EXT -> Availability.ALWAYS.through(Extension.SPV_EXT_FLOAT8);
      case FLOAT8_COOPERATIVE_MATRIX_EXT ->
          Availability.of(FLOAT8_EXT, COOPERATIVE_MATRIX_KHR).through(Extension.SPV_EXT_FLOAT8);
      case FLOAT6_EXT, FLOAT4_EXT, FLOAT8_UNSIGNED_E8M0_EXT, MX_INT8_EXT, BITCAST_EXTRACT_EXT ->
          Availability.ALWAYS.through(Extension.SPV_EXT_OCP_MICROSCALING_TYPES);
      case FRAGMENT_SHADING_RATE_KHR ->
          Availability.of(SHADER).through(Extension.SPV_KHR_FRAGMENT_SHADING_RATE);
      case SUBGROUP_BALLOT_KHR -> Availability.ALWAYS.through(Extension.SPV_KHR_SHADER_BALLOT);
      case DRAW_PARAMETERS ->
          Availability.of(SHADER)
              .since(Version.V1_3)
              .through(Extension.SPV_KHR_SHADER_DRAW_PARAMETERS);
      case WORKGROUP_MEMORY_EXPLICIT_LAYOUT_KHR ->
          Availability.of(SHADER).through(Extension.SPV_KHR_WORKGROUP_MEMORY_EXPLICIT_LAYOUT);
      case WORKGROUP_MEMORY_EXPLICIT_LAYOUT_8_BIT_ACCESS_KHR,
          WORKGROUP_MEMORY_EXPLICIT_LAYOUT_16_BIT_ACCESS_KHR ->
          Availability.of(WORKGROUP_MEMORY_EXPLICIT_LAYOUT_KHR)
              .through(Extension.SPV_KHR_WORKGROUP_MEMORY_EXPLICIT_LAYOUT);
      case SUBGROUP_VOTE_KHR -> Availability.ALWAYS.through(Extension.SPV_KHR_SUBGROUP_VOTE);
      case STORAGE_BUFFER_16_BIT_ACCESS, STORAGE_PUSH_CONSTANT16, STORAGE_INPUT_OUTPUT16 ->
          Availability.ALWAYS.since(Version.V1_3).through(Extension.SPV_KHR_16BIT_STORAGE);
      case UNIFORM_AND_STORAGE_BUFFER_16_BIT_ACCESS ->
          Availability.of(STORAGE_BUFFER_16_BIT_ACCESS)
              .since(Version.V1_3)
              .through(Extension.SPV_KHR_16BIT_STORAGE);
      case DEVICE_GROUP ->
          Availability.ALWAYS.since(Version.V1_3).through(Extension.SPV_KHR_DEVICE_GROUP);
      case MULTI_VIEW ->
          Availability.of(SHADER).since(Version.V1_3).through(Extension.SPV_KHR_MULTIVIEW);
      case VARIABLE_POINTERS_STORAGE_BUFFER ->
          Availability.of(SHADER).since(Version.V1_3).through(Extension.SPV_KHR_VARIABLE_POINTERS);
      case VARIABLE_POINTERS ->
          Availability.of(VARIABLE_POINTERS_STORAGE_BUFFER)
              .since(Version.V1_3)
              .through(Extension.SPV_KHR_VARIABLE_POINTERS);
      case ATOMIC_STORAGE_OPS ->
          Availability.of(ATOMIC_STORAGE).through(Extension.SPV_KHR_SHADER_ATOMIC_COUNTER_OPS);
      case SAMPLE_MASK_POST_DEPTH_COVERAGE ->
          Availability.ALWAYS.through(Extension.SPV_KHR_POST_DEPTH_COVERAGE);
      case STORAGE_BUFFER_8_BIT_ACCESS, STORAGE_PUSH_CONSTANT8 ->
          Availability.ALWAYS.since(Version.V1_5).through(Extension.SPV_KHR_8BIT_STORAGE);
      case UNIFORM_AND_STORAGE_BUFFER_8_BIT_ACCESS ->
          Availability.of(STORAGE_BUFFER_8_BIT_ACCESS)
              .since(Version.V1_5)
              .through(Extension.SPV_KHR_8BIT_STORAGE);
      case DENORM_PRESERVE,
          DENORM_FLUSH_TO_ZERO,
          SIGNED_ZERO_INF_NAN_PRESERVE,
          ROUNDING_MODE_RTE,
          ROUNDING_MODE_RTZ ->
          Availability.ALWAYS.since(Version.V1_4).through(Extension.SPV_KHR_FLOAT_CONTROLS);
      case RAY_QUERY_PROVISIONAL_KHR, RAY_QUERY_KHR ->
          Availability.of(SHADER).through(Extension.SPV_KHR_RAY_QUERY);
      case UNTYPED_POINTERS_KHR -> Availability.ALWAYS.through(Extension.SPV_KHR_UNTYPED_POINTERS);
      case RAY_TRAVERSAL_PRIMITIVE_CULLING_KHR ->
          Availability.of(RAY_QUERY_KHR, RAY_TRACING_KHR)
              .through(Extension.SPV_KHR_RAY_QUERY, Extension.SPV_KHR_RAY_TRACING);
      case RAY_TRACING_KHR, RAY_TRACING_PROVISIONAL_KHR ->
          Availability.of(SHADER).through(Extension.SPV_KHR_RAY_TRACING);
      case TEXTURE_SAMPLE_WEIGHTED_QCOM, TEXTURE_BOX_FILTER_QCOM, TEXTURE_BLOCK_MATCH_QCOM ->
          Availability.ALWAYS.through(Extension.SPV_QCOM_IMAGE_PROCESSING);
      case TILE_SHADING_QCOM -> Availability.of(SHADER).through(Extension.SPV_QCOM_TILE_SHADING);
      case COOPERATIVE_MATRIX_CONVERSION_QCOM ->
          Availability.of(COOPERATIVE_MATRIX_KHR)
              .through(Extension.SPV_QCOM_COOPERATIVE_MATRIX_CONVERSION);
      case TEXTURE_BLOCK_MATCH2_QCOM ->
          Availability.ALWAYS.through(Extension.SPV_QCOM_IMAGE_PROCESSING2);
      case MULTIPLE_WAIT_QUEUES_QCOM ->
          Availability.ALWAYS.through(Extension.SPV_QCOM_MULTIPLE_WAIT_QUEUES);
      case IMAGE_GATHER_LINEAR_QCOM, IMAGE_GATHER_EXTENDED_MODES_QCOM ->
          Availability.ALWAYS.through(Extension.SPV_QCOM_IMAGE_PROCESSING3);
      case FLOAT16_IMAGE_AMD ->
          Availability.of(SHADER).through(Extension.SPV_AMD_GPU_SHADER_HALF_FLOAT_FETCH);
      case IMAGE_GATHER_BIAS_LOD_AMD ->
          Availability.of(SHADER).through(Extension.SPV_AMD_TEXTURE_GATHER_BIAS_LOD);
      case FRAGMENT_MASK_AMD ->
          Availability.of(SHADER).through(Extension.SPV_AMD_SHADER_FRAGMENT_MASK);
      case STENCIL_EXPORT_EXT ->
          Availability.of(SHADER).through(Extension.SPV_EXT_SHADER_STENCIL_EXPORT);
      case IMAGE_READ_WRITE_LOD_AMD ->
          Availability.of(SHADER).through(Extension.SPV_AMD_SHADER_IMAGE_LOAD_STORE_LOD);
      case INT64_IMAGE_EXT -> Availability.of(INT64).through(Extension.SPV_EXT_SHADER_IMAGE_INT64);
      case SHADER_CLOCK_KHR -> Availability.ALWAYS.through(Extension.SPV_KHR_SHADER_CLOCK);
      case SHADER_ENQUEUE_AMDX ->
          Availability.of(SHADER).through(Extension.SPV_AMDX_SHADER_ENQUEUE);
      case QUAD_CONTROL_KHR -> Availability.ALWAYS.through(Extension.SPV_KHR_QUAD_CONTROL);
      case INT4_TYPE_INTEL -> Availability.ALWAYS.through(Extension.SPV_INTEL_INT4);
      case INT4_COOPERATIVE_MATRIX_INTEL ->
          Availability.of(INT4_TYPE_INTEL, COOPERATIVE_MATRIX_KHR)
              .through(Extension.SPV_INTEL_INT4);
      case BFLOAT16_TYPE_KHR -> Availability.ALWAYS.through(Extension.SPV_KHR_BFLOAT16);
      case BFLOAT16_DOT_PRODUCT_KHR ->
          Availability.of(BFLOAT16_TYPE_KHR).through(Extension.SPV_KHR_BFLOAT16);
      case BFLOAT16_COOPERATIVE_MATRIX_KHR ->
          Availability.of(BFLOAT16_TYPE_KHR, COOPERATIVE_MATRIX_KHR)
              .through(Extension.SPV_KHR_BFLOAT16);
      case ABORT_KHR -> Availability.ALWAYS.through(Extension.SPV_KHR_ABORT);
      case DESCRIPTOR_HEAP_EXT ->
          Availability.of(UNTYPED_POINTERS_KHR).through(Extension.SPV_EXT_DESCRIPTOR_HEAP);
      case CONSTANT_DATA_KHR -> Availability.ALWAYS.through(Extension.SPV_KHR_CONSTANT_DATA);
      case POISON_FREEZE_KHR -> Availability.ALWAYS.through(Extension.SPV_KHR_POISON_FREEZE);
      case WEAK_LINKAGE_AMD -> Availability.of(LINKAGE).through(Extension.SPV_AMD_WEAK_LINKAGE);
      case SAMPLE_MASK_OVERRIDE_COVERAGE_NV ->
          Availability.of(SAMPLE_RATE_SHADING)
              .through(Extension.SPV_NV_SAMPLE_MASK_OVERRIDE_COVERAGE);
      case GEOMETRY_SHADER_PASSTHROUGH_NV ->
          Availability.of(GEOMETRY).through(Extension.SPV_NV_GEOMETRY_SHADER_PASSTHROUGH);
      case SHADER_VIEWPORT_INDEX_LAYER_EXT ->
          Availability.of(MULTI_VIEWPORT)
              .through(
                  Extension.SPV_EXT_SHADER_VIEWPORT_INDEX_LAYER, Extension.SPV_NV_VIEWPORT_ARRAY2);
      case SHADER_VIEWPORT_MASK_NV ->
          Availability.of(SHADER_VIEWPORT_INDEX_LAYER_EXT)
              .through(Extension.SPV_NV_VIEWPORT_ARRAY2);
      case SHADER_STEREO_VIEW_NV ->
          Availability.of(SHADER_VIEWPORT_MASK_NV).through(Extension.SPV_NV_STEREO_VIEW_RENDERING);
      case PER_VIEW_ATTRIBUTES_NV ->
          Availability.of(MULTI_VIEW).through(Extension.SPV_NVX_MULTIVIEW_PER_VIEW_ATTRIBUTES);
      case FRAGMENT_FULLY_COVERED_EXT ->
          Availability.of(SHADER).through(Extension.SPV_EXT_FRAGMENT_FULLY_COVERED);
      case MESH_SHADING_NV -> Availability.of(SHADER).through(Extension.SPV_NV_MESH_SHADER);
      case IMAGE_FOOTPRINT_NV ->
          Availability.ALWAYS.through(Extension.SPV_NV_SHADER_IMAGE_FOOTPRINT);
      case MESH_SHADING_EXT -> Availability.of(SHADER).through(Extension.SPV_EXT_MESH_SHADER);
      case FRAGMENT_BARYCENTRIC_KHR ->
          Availability.ALWAYS.through(
              Extension.SPV_NV_FRAGMENT_SHADER_BARYCENTRIC,
              Extension.SPV_KHR_FRAGMENT_SHADER_BARYCENTRIC);
      case COMPUTE_DERIVATIVE_GROUP_QUADS_KHR, COMPUTE_DERIVATIVE_GROUP_LINEAR_KHR ->
          Availability.of(SHADER)
              .through(
                  Extension.SPV_NV_COMPUTE_SHADER_DERIVATIVES,
                  Extension.SPV_KHR_COMPUTE_SHADER_DERIVATIVES);
      case FRAGMENT_DENSITY_EXT ->
          Availability.of(SHADER)
              .through(
                  Extension.SPV_EXT_FRAGMENT_INVOCATION_DENSITY, Extension.SPV_NV_SHADING_RATE);
      case GROUP_NON_UNIFORM_PARTITIONED_EXT ->
          Availability.ALWAYS.through(
              Extension.SPV_NV_SHADER_SUBGROUP_PARTITIONED,
              Extension.SPV_EXT_SHADER_SUBGROUP_PARTITIONED);
      case SHADER_NON_UNIFORM, RUNTIME_DESCRIPTOR_ARRAY ->
          Availability.of(SHADER)
              .since(Version.V1_5)
              .through(Extension.SPV_EXT_DESCRIPTOR_INDEXING);
      case INPUT_ATTACHMENT_ARRAY_DYNAMIC_INDEXING ->
          Availability.of(INPUT_ATTACHMENT)
              .since(Version.V1_5)
              .through(Extension.SPV_EXT_DESCRIPTOR_INDEXING);
      case UNIFORM_TEXEL_BUFFER_ARRAY_DYNAMIC_INDEXING ->
          Availability.of(SAMPLED_BUFFER)
              .since(Version.V1_5)
              .through(Extension.SPV_EXT_DESCRIPTOR_INDEXING);
      case STORAGE_TEXEL_BUFFER_ARRAY_DYNAMIC_INDEXING ->
          Availability.of(IMAGE_BUFFER)
              .since(Version.V1_5)
              .through(Extension.SPV_EXT_DESCRIPTOR_INDEXING);
      case UNIFORM_BUFFER_ARRAY_NON_UNIFORM_INDEXING,
          SAMPLED_IMAGE_ARRAY_NON_UNIFORM_INDEXING,
          STORAGE_BUFFER_ARRAY_NON_UNIFORM_INDEXING,
          STORAGE_IMAGE_ARRAY_NON_UNIFORM_INDEXING ->
          Availability.of(SHADER_NON_UNIFORM)
              .since(Version.V1_5)
              .through(Extension.SPV_EXT_DESCRIPTOR_INDEXING);
      case INPUT_ATTACHMENT_ARRAY_NON_UNIFORM_INDEXING ->
          Availability.of(INPUT_ATTACHMENT, SHADER_NON_UNIFORM)
              .since(Version.V1_5)
              .through(Extension.SPV_EXT_DESCRIPTOR_INDEXING);
      case UNIFORM_TEXEL_BUFFER_ARRAY_NON_UNIFORM_INDEXING ->
          Availability.of(SAMPLED_BUFFER, SHADER_NON_UNIFORM)
              .since(Version.V1_5)
              .through(Extension.SPV_EXT_DESCRIPTOR_INDEXING);
      case STORAGE_TEXEL_BUFFER_ARRAY_NON_UNIFORM_INDEXING ->
          Availability.of(IMAGE_BUFFER, SHADER_NON_UNIFORM)
              .since(Version.V1_5)
              .through(Extension.SPV_EXT_DESCRIPTOR_INDEXING);
      case RAY_TRACING_POSITION_FETCH_KHR, RAY_QUERY_POSITION_FETCH_KHR ->
          Availability.of(SHADER).through(Extension.SPV_KHR_RAY_TRACING_POSITION_FETCH);
      case RAY_TRACING_NV -> Availability.of(SHADER).through(Extension.SPV_NV_RAY_TRACING);
      case RAY_TRACING_MOTION_BLUR_NV ->
          Availability.of(SHADER).through(Extension.SPV_NV_RAY_TRACING_MOTION_BLUR);
      case VULKAN_MEMORY_MODEL, VULKAN_MEMORY_MODEL_DEVICE_SCOPE ->
          Availability.ALWAYS.since(Version.V1_5).through(Extension.SPV_KHR_VULKAN_MEMORY_MODEL);
      case PHYSICAL_STORAGE_BUFFER_ADDRESSES ->
          Availability.of(SHADER)
              .since(Version.V1_5)
              .through(
                  Extension.SPV_EXT_PHYSICAL_STORAGE_BUFFER,
                  Extension.SPV_KHR_PHYSICAL_STORAGE_BUFFER);
      case COOPERATIVE_MATRIX_NV ->
          Availability.of(SHADER).through(Extension.SPV_NV_COOPERATIVE_MATRIX);
      case FRAGMENT_SHADER_SAMPLE_INTERLOCK_EXT,
          FRAGMENT_SHADER_SHADING_RATE_INTERLOCK_EXT,
          FRAGMENT_SHADER_PIXEL_INTERLOCK_EXT ->
          Availability.of(SHADER).through(Extension.SPV_EXT_FRAGMENT_SHADER_INTERLOCK);
      case SHADER_SM_BUILTINS_NV ->
          Availability.of(SHADER).through(Extension.SPV_NV_SHADER_SM_BUILTINS);
      case DEMOTE_TO_HELPER_INVOCATION ->
          Availability.of(SHADER)
              .since(Version.V1_6)
              .through(Extension.SPV_EXT_DEMOTE_TO_HELPER_INVOCATION);
      case DISPLACEMENT_MICROMAP_NV ->
          Availability.of(SHADER).through(Extension.SPV_NV_DISPLACEMENT_MICROMAP);
      case RAY_TRACING_OPACITY_MICROMAP_KHR ->
          Availability.of(SHADER)
              .through(Extension.SPV_KHR_OPACITY_MICROMAP, Extension.SPV_EXT_OPACITY_MICROMAP);
      case SHADER_INVOCATION_REORDER_NV ->
          Availability.of(RAY_TRACING_KHR).through(Extension.SPV_NV_SHADER_INVOCATION_REORDER);
      case SHADER_INVOCATION_REORDER_EXT ->
          Availability.of(RAY_TRACING_KHR).through(Extension.SPV_EXT_SHADER_INVOCATION_REORDER);
      case BINDLESS_TEXTURE_NV -> Availability.ALWAYS.through(Extension.SPV_NV_BINDLESS_TEXTURE);
      case COOPERATIVE_VECTOR_NV, COOPERATIVE_VECTOR_TRAINING_NV ->
          Availability.ALWAYS.through(Extension.SPV_NV_COOPERATIVE_VECTOR);
      case ATOMIC_FLOAT16_VECTOR_NV ->
          Availability.ALWAYS.through(Extension.SPV_NV_SHADER_ATOMIC_FP16_VECTOR);
      case RAY_TRACING_DISPLACEMENT_MICROMAP_NV ->
          Availability.of(RAY_TRACING_KHR).through(Extension.SPV_NV_DISPLACEMENT_MICROMAP);
      case RAW_ACCESS_CHAINS_NV -> Availability.ALWAYS.through(Extension.SPV_NV_RAW_ACCESS_CHAINS);
      case RAY_TRACING_SPHERES_GEOMETRY_NV, RAY_TRACING_LINEAR_SWEPT_SPHERES_GEOMETRY_NV ->
          Availability.ALWAYS.through(Extension.SPV_NV_LINEAR_SWEPT_SPHERES);
      case PUSH_CONSTANT_BANKS_NV ->
          Availability.of(SHADER).through(Extension.SPV_NV_PUSH_CONSTANT_BANK);
      case LONG_VECTOR_EXT -> Availability.ALWAYS.through(Extension.SPV_EXT_LONG_VECTOR);
      case SHADER_64_BIT_INDEXING_EXT ->
          Availability.ALWAYS.through(Extension.SPV_EXT_SHADER_64BIT_INDEXING);
      case COOPERATIVE_MATRIX_CONVERSIONS_EXT, COOPERATIVE_MATRIX_GET_COORDINATE_EXT ->
          Availability.ALWAYS.through(Extension.SPV_EXT_COOPERATIVE_MATRIX_MAINTENANCE1);
      case COOPERATIVE_MATRIX_REDUCTIONS_EXT, COOPERATIVE_MATRIX_PER_ELEMENT_OPERATIONS_EXT ->
          Availability.ALWAYS.through(
              Extension.SPV_EXT_COOPERATIVE_MATRIX_MAINTENANCE1,
              Extension.SPV_NV_COOPERATIVE_MATRIX2);
      case COOPERATIVE_MATRIX_CONVERSIONS_NV,
          COOPERATIVE_MATRIX_TENSOR_ADDRESSING_NV,
          COOPERATIVE_MATRIX_BLOCK_LOADS_NV ->
          Availability.ALWAYS.through(Extension.SPV_NV_COOPERATIVE_MATRIX2);
      case RAY_TRACING_CLUSTER_ACCELERATION_STRUCTURE_NV ->
          Availability.of(RAY_TRACING_KHR).through(Extension.SPV_NV_CLUSTER_ACCELERATION_STRUCTURE);
      case TENSOR_ADDRESSING_NV -> Availability.ALWAYS.through(Extension.SPV_NV_TENSOR_ADDRESSING);
      case COOPERATIVE_MATRIX_DECODE_VECTOR_NV ->
          Availability.of(COOPERATIVE_MATRIX_BLOCK_LOADS_NV)
              .through(Extension.SPV_NV_COOPERATIVE_MATRIX_DECODE_VECTOR);
      case SUBGROUP_SHUFFLE_INTEL, SUBGROUP_BUFFER_BLOCK_IO_INTEL, SUBGROUP_IMAGE_BLOCK_IO_INTEL ->
          Availability.ALWAYS.through(Extension.SPV_INTEL_SUBGROUPS);
      case SUBGROUP_IMAGE_MEDIA_BLOCK_IO_INTEL ->
          Availability.ALWAYS.through(Extension.SPV_INTEL_MEDIA_BLOCK_IO);
      case ROUND_TO_INFINITY_INTEL, FLOATING_POINT_MODE_INTEL, FUNCTION_FLOAT_CONTROL_INTEL ->
          Availability.ALWAYS.through(Extension.SPV_INTEL_FLOAT_CONTROLS2);
      case INTEGER_FUNCTIONS2_INTEL ->
          Availability.ALWAYS.through(Extension.SPV_INTEL_SHADER_INTEGER_FUNCTIONS2);
      case FUNCTION_POINTERS_INTEL, INDIRECT_REFERENCES_INTEL ->
          Availability.ALWAYS.through(Extension.SPV_INTEL_FUNCTION_POINTERS);
      case ASM_INTEL -> Availability.ALWAYS.through(Extension.SPV_INTEL_INLINE_ASSEMBLY);
      case ATOMIC_FLOAT32_MIN_MAX_EXT, ATOMIC_FLOAT64_MIN_MAX_EXT, ATOMIC_FLOAT16_MIN_MAX_EXT ->
          Availability.ALWAYS.through(Extension.SPV_EXT_SHADER_ATOMIC_FLOAT_MIN_MAX);
      case VECTOR_COMPUTE_INTEL ->
          Availability.of(VECTOR_ANY_INTEL).through(Extension.SPV_INTEL_VECTOR_COMPUTE);
      case VECTOR_ANY_INTEL -> Availability.ALWAYS.through(Extension.SPV_INTEL_VECTOR_COMPUTE);
      case EXPECT_ASSUME_KHR -> Availability.ALWAYS.through(Extension.SPV_KHR_EXPECT_ASSUME);
      case SUBGROUP_AVC_MOTION_ESTIMATION_INTEL,
          SUBGROUP_AVC_MOTION_ESTIMATION_INTRA_INTEL,
          SUBGROUP_AVC_MOTION_ESTIMATION_CHROMA_INTEL ->
          Availability.ALWAYS.through(Extension.SPV_INTEL_DEVICE_SIDE_AVC_MOTION_ESTIMATION);
      case VARIABLE_LENGTH_ARRAY_INTEL ->
          Availability.ALWAYS.through(Extension.SPV_INTEL_VARIABLE_LENGTH_ARRAY);
      case FPGA_MEMORY_ATTRIBUTES_ALTERA ->
          Availability.ALWAYS.through(
              Extension.SPV_ALTERA_FPGA_MEMORY_ATTRIBUTES,
              Extension.SPV_INTEL_FPGA_MEMORY_ATTRIBUTES);
      case FP_FAST_MATH_MODE_INTEL ->
          Availability.of(KERNEL).through(Extension.SPV_INTEL_FP_FAST_MATH_MODE);
      case ARBITRARY_PRECISION_INTEGERS_ALTERA ->
          Availability.ALWAYS.through(
              Extension.SPV_ALTERA_ARBITRARY_PRECISION_INTEGERS,
              Extension.SPV_INTEL_ARBITRARY_PRECISION_INTEGERS);
      case ARBITRARY_PRECISION_FLOATING_POINT_ALTERA ->
          Availability.ALWAYS.through(
              Extension.SPV_ALTERA_ARBITRARY_PRECISION_FLOATING_POINT,
              Extension.SPV_INTEL_ARBITRARY_PRECISION_FLOATING_POINT);
      case UNSTRUCTURED_LOOP_CONTROLS_INTEL ->
          Availability.ALWAYS.through(Extension.SPV_INTEL_UNSTRUCTURED_LOOP_CONTROLS);
      case FPGA_LOOP_CONTROLS_ALTERA ->
          Availability.ALWAYS.through(
              Extension.SPV_ALTERA_FPGA_LOOP_CONTROLS, Extension.SPV_INTEL_FPGA_LOOP_CONTROLS);
      case KERNEL_ATTRIBUTES_INTEL, FPGA_KERNEL_ATTRIBUTES_INTEL ->
          Availability.ALWAYS.through(Extension.SPV_INTEL_KERNEL_ATTRIBUTES);
      case FPGA_MEMORY_ACCESSES_ALTERA ->
          Availability.ALWAYS.through(
              Extension.SPV_ALTERA_FPGA_MEMORY_ACCESSES, Extension.SPV_INTEL_FPGA_MEMORY_ACCESSES);
      case FPGA_CLUSTER_ATTRIBUTES_ALTERA ->
          Availability.ALWAYS.through(
              Extension.SPV_ALTERA_FPGA_CLUSTER_ATTRIBUTES,
              Extension.SPV_INTEL_FPGA_CLUSTER_ATTRIBUTES);
      case LOOP_FUSE_ALTERA ->
          Availability.ALWAYS.through(
              Extension.SPV_ALTERA_LOOP_FUSE, Extension.SPV_INTEL_LOOP_FUSE);
      case FPGADSP_CONTROL_ALTERA ->
          Availability.ALWAYS.through(
              Extension.SPV_ALTERA_FPGA_DSP_CONTROL, Extension.SPV_INTEL_FPGA_DSP_CONTROL);
      case MEMORY_ACCESS_ALIASING_INTEL ->
          Availability.ALWAYS.through(Extension.SPV_INTEL_MEMORY_ACCESS_ALIASING);
      case FPGA_INVOCATION_PIPELINING_ATTRIBUTES_ALTERA ->
          Availability.ALWAYS.through(
              Extension.SPV_ALTERA_FPGA_INVOCATION_PIPELINING_ATTRIBUTES,
              Extension.SPV_INTEL_FPGA_INVOCATION_PIPELINING_ATTRIBUTES);
      case FPGA_BUFFER_LOCATION_ALTERA ->
          Availability.ALWAYS.through(
              Extension.SPV_ALTERA_FPGA_BUFFER_LOCATION, Extension.SPV_INTEL_FPGA_BUFFER_LOCATION);
      case ARBITRARY_PRECISION_FIXED_POINT_ALTERA ->
          Availability.ALWAYS.through(
              Extension.SPV_ALTERA_ARBITRARY_PRECISION_FIXED_POINT,
              Extension.SPV_INTEL_ARBITRARY_PRECISION_FIXED_POINT);
      case USM_STORAGE_CLASSES_ALTERA ->
          Availability.ALWAYS.through(
              Extension.SPV_ALTERA_USM_STORAGE_CLASSES, Extension.SPV_INTEL_USM_STORAGE_CLASSES);
      case RUNTIME_ALIGNED_ATTRIBUTE_ALTERA ->
          Availability.ALWAYS.through(
              Extension.SPV_ALTERA_RUNTIME_ALIGNED, Extension.SPV_INTEL_RUNTIME_ALIGNED);
      case IO_PIPES_ALTERA ->
          Availability.ALWAYS.through(Extension.SPV_ALTERA_IO_PIPES, Extension.SPV_INTEL_IO_PIPES);
      case BLOCKING_PIPES_ALTERA ->
          Availability.ALWAYS.through(
              Extension.SPV_ALTERA_BLOCKING_PIPES, Extension.SPV_INTEL_BLOCKING_PIPES);
      case FPGA_REG_ALTERA ->
          Availability.ALWAYS.through(Extension.SPV_ALTERA_FPGA_REG, Extension.SPV_INTEL_FPGA_REG);
      case DOT_PRODUCT_INPUT_ALL, DOT_PRODUCT_INPUT_4X8_BIT_PACKED, DOT_PRODUCT ->
          Availability.ALWAYS.since(Version.V1_6).through(Extension.SPV_KHR_INTEGER_DOT_PRODUCT);
      case DOT_PRODUCT_INPUT_4X8_BIT ->
          Availability.of(INT8).since(Version.V1_6).through(Extension.SPV_KHR_INTEGER_DOT_PRODUCT);
      case RAY_CULL_MASK_KHR -> Availability.ALWAYS.through(Extension.SPV_KHR_RAY_CULL_MASK);
      case COOPERATIVE_MATRIX_KHR ->
          Availability.ALWAYS.through(Extension.SPV_KHR_COOPERATIVE_MATRIX);
      case REPLICATED_COMPOSITES_EXT ->
          Availability.ALWAYS.through(Extension.SPV_EXT_REPLICATED_COMPOSITES);
      case BIT_INSTRUCTIONS -> Availability.ALWAYS.through(Extension.SPV_KHR_BIT_INSTRUCTIONS);
      case GROUP_NON_UNIFORM_ROTATE_KHR ->
          Availability.of(GROUP_NON_UNIFORM).through(Extension.SPV_KHR_SUBGROUP_ROTATE);
      case FLOAT_CONTROLS2 -> Availability.ALWAYS.through(Extension.SPV_KHR_FLOAT_CONTROLS2);
      case FMA_KHR -> Availability.ALWAYS.through(Extension.SPV_KHR_FMA);
      case RAY_TRACING_OPACITY_MICROMAP_EXECUTION_MODE_KHR ->
          Availability.of(SHADER).through(Extension.SPV_KHR_OPACITY_MICROMAP);
      case ATOMIC_FLOAT32_ADD_EXT, ATOMIC_FLOAT64_ADD_EXT ->
          Availability.ALWAYS.through(Extension.SPV_EXT_SHADER_ATOMIC_FLOAT_ADD);
      case LONG_COMPOSITES_INTEL ->
          Availability.ALWAYS.through(Extension.SPV_INTEL_LONG_COMPOSITES);
      case OPT_NONE_EXT ->
          Availability.ALWAYS.through(Extension.SPV_EXT_OPTNONE, Extension.SPV_INTEL_OPTNONE);
      case ATOMIC_FLOAT16_ADD_EXT ->
          Availability.ALWAYS.through(Extension.SPV_EXT_SHADER_ATOMIC_FLOAT16_ADD);
      case DEBUG_INFO_MODULE_INTEL -> Availability.ALWAYS.through(Extension.SPV_INTEL_DEBUG_MODULE);
      case BFLOAT16_CONVERSION_INTEL ->
          Availability.ALWAYS.through(Extension.SPV_INTEL_BFLOAT16_CONVERSION);
      case SPLIT_BARRIER_EXT ->
          Availability.ALWAYS.through(
              Extension.SPV_EXT_SPLIT_BARRIER, Extension.SPV_INTEL_SPLIT_BARRIER);
      case ARITHMETIC_FENCE_EXT -> Availability.ALWAYS.through(Extension.SPV_EXT_ARITHMETIC_FENCE);
      case FPGA_CLUSTER_ATTRIBUTES_V2_ALTERA ->
          Availability.of(FPGA_CLUSTER_ATTRIBUTES_ALTERA)
              .through(
                  Extension.SPV_ALTERA_FPGA_CLUSTER_ATTRIBUTES,
                  Extension.SPV_INTEL_FPGA_CLUSTER_ATTRIBUTES);
      case FPGA_KERNEL_ATTRIBUTESV2_INTEL ->
          Availability.of(FPGA_KERNEL_ATTRIBUTES_INTEL)
              .through(Extension.SPV_INTEL_KERNEL_ATTRIBUTES);
      case TASK_SEQUENCE_ALTERA ->
          Availability.ALWAYS.through(
              Extension.SPV_ALTERA_TASK_SEQUENCE, Extension.SPV_INTEL_TASK_SEQUENCE);
      case FP_MAX_ERROR_INTEL -> Availability.ALWAYS.through(Extension.SPV_INTEL_FP_MAX_ERROR);
      case FPGA_LATENCY_CONTROL_ALTERA ->
          Availability.ALWAYS.through(
              Extension.SPV_ALTERA_FPGA_LATENCY_CONTROL, Extension.SPV_INTEL_FPGA_LATENCY_CONTROL);
      case FPGA_ARGUMENT_INTERFACES_ALTERA ->
          Availability.ALWAYS.through(
              Extension.SPV_ALTERA_FPGA_ARGUMENT_INTERFACES,
              Extension.SPV_INTEL_FPGA_ARGUMENT_INTERFACES);
      case GLOBAL_VARIABLE_HOST_ACCESS_INTEL ->
          Availability.ALWAYS.through(Extension.SPV_INTEL_GLOBAL_VARIABLE_HOST_ACCESS);
      case GLOBAL_VARIABLE_FPGA_DECORATIONS_ALTERA ->
          Availability.ALWAYS.through(
              Extension.SPV_ALTERA_GLOBAL_VARIABLE_FPGA_DECORATIONS,
              Extension.SPV_INTEL_GLOBAL_VARIABLE_FPGA_DECORATIONS);
      case SUBGROUP_BUFFER_PREFETCH_INTEL ->
          Availability.ALWAYS.through(Extension.SPV_INTEL_SUBGROUP_BUFFER_PREFETCH);
      case SUBGROUP_2D_BLOCK_IO_INTEL ->
          Availability.ALWAYS.through(Extension.SPV_INTEL_2D_BLOCK_IO);
      case SUBGROUP_2D_BLOCK_TRANSFORM_INTEL, SUBGROUP_2D_BLOCK_TRANSPOSE_INTEL ->
          Availability.of(SUBGROUP_2D_BLOCK_IO_INTEL).through(Extension.SPV_INTEL_2D_BLOCK_IO);
      case SUBGROUP_MATRIX_MULTIPLY_ACCUMULATE_INTEL ->
          Availability.ALWAYS.through(Extension.SPV_INTEL_SUBGROUP_MATRIX_MULTIPLY_ACCUMULATE);
      case TERNARY_BITWISE_FUNCTION_INTEL ->
          Availability.ALWAYS.through(Extension.SPV_INTEL_TERNARY_BITWISE_FUNCTION);
      case UNTYPED_VARIABLE_LENGTH_ARRAY_INTEL ->
          Availability.of(VARIABLE_LENGTH_ARRAY_INTEL, UNTYPED_POINTERS_KHR)
              .through(Extension.SPV_INTEL_VARIABLE_LENGTH_ARRAY);
      case SPEC_CONDITIONAL_INTEL ->
          Availability.ALWAYS.through(Extension.SPV_INTEL_FUNCTION_VARIANTS);
      case FUNCTION_VARIANTS_INTEL ->
          Availability.of(SPEC_CONDITIONAL_INTEL).through(Extension.SPV_INTEL_FUNCTION_VARIANTS);
      case PREDICATED_IO_INTEL -> Availability.ALWAYS.through(Extension.SPV_INTEL_PREDICATED_IO);
      case ROUNDED_DIVIDE_SQRT_INTEL ->
          Availability.ALWAYS.through(Extension.SPV_INTEL_ROUNDED_DIVIDE_SQRT);
      case GROUP_UNIFORM_ARITHMETIC_KHR ->
          Availability.ALWAYS.through(Extension.SPV_KHR_UNIFORM_GROUP_INSTRUCTIONS);
      case TENSOR_FLOAT32_ROUNDING_INTEL ->
          Availability.ALWAYS.through(Extension.SPV_INTEL_TENSOR_FLOAT32_CONVERSION);
      case MASKED_GATHER_SCATTER_INTEL ->
          Availability.ALWAYS.through(Extension.SPV_INTEL_MASKED_GATHER_SCATTER);
      case CACHE_CONTROLS_INTEL -> Availability.ALWAYS.through(Extension.SPV_INTEL_CACHE_CONTROLS);
      case REGISTER_LIMITS_INTEL ->
          Availability.ALWAYS.through(Extension.SPV_INTEL_MAXIMUM_REGISTERS);
      case BINDLESS_IMAGES_INTEL ->
          Availability.ALWAYS.through(Extension.SPV_INTEL_BINDLESS_IMAGES);
      case DOT_PRODUCT_FLOAT16_ACC_FLOAT32_VALVE, DOT_PRODUCT_FLOAT16_ACC_FLOAT16_VALVE ->
          Availability.of(FLOAT16).through(Extension.SPV_VALVE_MIXED_FLOAT_DOT_PRODUCT);
      case DOT_PRODUCT_BFLOAT16_ACC_VALVE ->
          Availability.of(BFLOAT16_TYPE_KHR).through(Extension.SPV_VALVE_MIXED_FLOAT_DOT_PRODUCT);
      case DOT_PRODUCT_FLOAT8_ACC_FLOAT32_VALVE ->
          Availability.of(FLOAT8_EXT).through(Extension.SPV_VALVE_MIXED_FLOAT_DOT_PRODUCT);
      case INTRINSIC_SAMSUNG -> Availability.ALWAYS.through(Extension.SPV_SAMSUNG_INTRINSIC);
      default -> Availability.ALWAYS;
    };
  }
}
