package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Expects;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** A published extension of SPIR-V. */
@EnumDef(name = "ext")
public enum Extension implements Enumerant {
  @Case(spelling = "SPV_ALTERA_arbitrary_precision_fixed_point")
  SPV_ALTERA_ARBITRARY_PRECISION_FIXED_POINT,
  @Case(spelling = "SPV_ALTERA_arbitrary_precision_floating_point")
  SPV_ALTERA_ARBITRARY_PRECISION_FLOATING_POINT,
  @Case(spelling = "SPV_ALTERA_arbitrary_precision_integers")
  SPV_ALTERA_ARBITRARY_PRECISION_INTEGERS,
  @Case(spelling = "SPV_ALTERA_blocking_pipes")
  SPV_ALTERA_BLOCKING_PIPES,
  @Case(spelling = "SPV_ALTERA_fpga_argument_interfaces")
  SPV_ALTERA_FPGA_ARGUMENT_INTERFACES,
  @Case(spelling = "SPV_ALTERA_fpga_buffer_location")
  SPV_ALTERA_FPGA_BUFFER_LOCATION,
  @Case(spelling = "SPV_ALTERA_fpga_cluster_attributes")
  SPV_ALTERA_FPGA_CLUSTER_ATTRIBUTES,
  @Case(spelling = "SPV_ALTERA_fpga_dsp_control")
  SPV_ALTERA_FPGA_DSP_CONTROL,
  @Case(spelling = "SPV_ALTERA_fpga_invocation_pipelining_attributes")
  SPV_ALTERA_FPGA_INVOCATION_PIPELINING_ATTRIBUTES,
  @Case(spelling = "SPV_ALTERA_fpga_latency_control")
  SPV_ALTERA_FPGA_LATENCY_CONTROL,
  @Case(spelling = "SPV_ALTERA_fpga_loop_controls")
  SPV_ALTERA_FPGA_LOOP_CONTROLS,
  @Case(spelling = "SPV_ALTERA_fpga_memory_accesses")
  SPV_ALTERA_FPGA_MEMORY_ACCESSES,
  @Case(spelling = "SPV_ALTERA_fpga_memory_attributes")
  SPV_ALTERA_FPGA_MEMORY_ATTRIBUTES,
  @Case(spelling = "SPV_ALTERA_fpga_reg")
  SPV_ALTERA_FPGA_REG,
  @Case(spelling = "SPV_ALTERA_global_variable_fpga_decorations")
  SPV_ALTERA_GLOBAL_VARIABLE_FPGA_DECORATIONS,
  @Case(spelling = "SPV_ALTERA_io_pipes")
  SPV_ALTERA_IO_PIPES,
  @Case(spelling = "SPV_ALTERA_loop_fuse")
  SPV_ALTERA_LOOP_FUSE,
  @Case(spelling = "SPV_ALTERA_runtime_aligned")
  SPV_ALTERA_RUNTIME_ALIGNED,
  @Case(spelling = "SPV_ALTERA_task_sequence")
  SPV_ALTERA_TASK_SEQUENCE,
  @Case(spelling = "SPV_ALTERA_usm_storage_classes")
  SPV_ALTERA_USM_STORAGE_CLASSES,
  @Case(spelling = "SPV_AMDX_shader_enqueue")
  SPV_AMDX_SHADER_ENQUEUE,
  @Case(spelling = "SPV_AMD_gcn_shader")
  SPV_AMD_GCN_SHADER,
  @Case(spelling = "SPV_AMD_gpu_shader_half_float")
  SPV_AMD_GPU_SHADER_HALF_FLOAT,
  @Case(spelling = "SPV_AMD_gpu_shader_half_float_fetch")
  SPV_AMD_GPU_SHADER_HALF_FLOAT_FETCH,
  @Case(spelling = "SPV_AMD_gpu_shader_int16")
  SPV_AMD_GPU_SHADER_INT16,
  @Case(spelling = "SPV_AMD_shader_ballot")
  SPV_AMD_SHADER_BALLOT,
  @Case(spelling = "SPV_AMD_shader_early_and_late_fragment_tests")
  SPV_AMD_SHADER_EARLY_AND_LATE_FRAGMENT_TESTS,
  @Case(spelling = "SPV_AMD_shader_explicit_vertex_parameter")
  SPV_AMD_SHADER_EXPLICIT_VERTEX_PARAMETER,
  @Case(spelling = "SPV_AMD_shader_fragment_mask")
  SPV_AMD_SHADER_FRAGMENT_MASK,
  @Case(spelling = "SPV_AMD_shader_image_load_store_lod")
  SPV_AMD_SHADER_IMAGE_LOAD_STORE_LOD,
  @Case(spelling = "SPV_AMD_shader_trinary_minmax")
  SPV_AMD_SHADER_TRINARY_MINMAX,
  @Case(spelling = "SPV_AMD_texture_gather_bias_lod")
  SPV_AMD_TEXTURE_GATHER_BIAS_LOD,
  @Case(spelling = "SPV_AMD_weak_linkage")
  SPV_AMD_WEAK_LINKAGE,
  @Case(spelling = "SPV_ARM_cooperative_matrix_layouts")
  SPV_ARM_COOPERATIVE_MATRIX_LAYOUTS,
  @Case(spelling = "SPV_ARM_core_builtins")
  SPV_ARM_CORE_BUILTINS,
  @Case(spelling = "SPV_ARM_graph")
  SPV_ARM_GRAPH,
  @Case(spelling = "SPV_ARM_tensors")
  SPV_ARM_TENSORS,
  @Case(spelling = "SPV_EXT_arithmetic_fence")
  SPV_EXT_ARITHMETIC_FENCE,
  @Case(spelling = "SPV_EXT_cooperative_matrix_maintenance1")
  SPV_EXT_COOPERATIVE_MATRIX_MAINTENANCE1,
  @Case(spelling = "SPV_EXT_demote_to_helper_invocation")
  SPV_EXT_DEMOTE_TO_HELPER_INVOCATION,
  @Case(spelling = "SPV_EXT_descriptor_heap")
  SPV_EXT_DESCRIPTOR_HEAP,
  @Case(spelling = "SPV_EXT_descriptor_indexing")
  SPV_EXT_DESCRIPTOR_INDEXING,
  @Case(spelling = "SPV_EXT_float8")
  SPV_EXT_FLOAT8,
  @Case(spelling = "SPV_EXT_fragment_fully_covered")
  SPV_EXT_FRAGMENT_FULLY_COVERED,
  @Case(spelling = "SPV_EXT_fragment_invocation_density")
  SPV_EXT_FRAGMENT_INVOCATION_DENSITY,
  @Case(spelling = "SPV_EXT_fragment_shader_interlock")
  SPV_EXT_FRAGMENT_SHADER_INTERLOCK,
  @Case(spelling = "SPV_EXT_image_raw10_raw12")
  SPV_EXT_IMAGE_RAW10_RAW12,
  @Case(spelling = "SPV_EXT_long_vector")
  SPV_EXT_LONG_VECTOR,
  @Case(spelling = "SPV_EXT_mesh_shader")
  @Requires(since = Version.V1_4)
  SPV_EXT_MESH_SHADER,
  @Case(spelling = "SPV_EXT_ocp_microscaling_types")
  SPV_EXT_OCP_MICROSCALING_TYPES,
  @Case(spelling = "SPV_EXT_opacity_micromap")
  SPV_EXT_OPACITY_MICROMAP,
  @Case(spelling = "SPV_EXT_optnone")
  SPV_EXT_OPTNONE,
  @Case(spelling = "SPV_EXT_physical_storage_buffer")
  SPV_EXT_PHYSICAL_STORAGE_BUFFER,
  @Case(spelling = "SPV_EXT_relaxed_printf_string_address_space")
  SPV_EXT_RELAXED_PRINTF_STRING_ADDRESS_SPACE,
  @Case(spelling = "SPV_EXT_replicated_composites")
  SPV_EXT_REPLICATED_COMPOSITES,
  @Case(spelling = "SPV_EXT_shader_64bit_indexing")
  SPV_EXT_SHADER_64BIT_INDEXING,
  @Case(spelling = "SPV_EXT_shader_atomic_float16_add")
  SPV_EXT_SHADER_ATOMIC_FLOAT16_ADD,
  @Case(spelling = "SPV_EXT_shader_atomic_float_add")
  SPV_EXT_SHADER_ATOMIC_FLOAT_ADD,
  @Case(spelling = "SPV_EXT_shader_atomic_float_min_max")
  SPV_EXT_SHADER_ATOMIC_FLOAT_MIN_MAX,
  @Case(spelling = "SPV_EXT_shader_image_int64")
  SPV_EXT_SHADER_IMAGE_INT64,
  @Case(spelling = "SPV_EXT_shader_invocation_reorder")
  @Requires(since = Version.V1_4)
  SPV_EXT_SHADER_INVOCATION_REORDER,
  @Case(spelling = "SPV_EXT_shader_stencil_export")
  SPV_EXT_SHADER_STENCIL_EXPORT,
  @Case(spelling = "SPV_EXT_shader_subgroup_partitioned")
  SPV_EXT_SHADER_SUBGROUP_PARTITIONED,
  @Case(spelling = "SPV_EXT_shader_tile_image")
  SPV_EXT_SHADER_TILE_IMAGE,
  @Case(spelling = "SPV_EXT_shader_viewport_index_layer")
  SPV_EXT_SHADER_VIEWPORT_INDEX_LAYER,
  @Case(spelling = "SPV_EXT_split_barrier")
  SPV_EXT_SPLIT_BARRIER,
  @Case(spelling = "SPV_GOOGLE_decorate_string")
  SPV_GOOGLE_DECORATE_STRING,
  @Case(spelling = "SPV_GOOGLE_hlsl_functionality1")
  SPV_GOOGLE_HLSL_FUNCTIONALITY1,
  @Case(spelling = "SPV_GOOGLE_user_type")
  SPV_GOOGLE_USER_TYPE,
  @Case(spelling = "SPV_HUAWEI_cluster_culling_shader")
  SPV_HUAWEI_CLUSTER_CULLING_SHADER,
  @Case(spelling = "SPV_HUAWEI_subpass_shading")
  SPV_HUAWEI_SUBPASS_SHADING,
  @Case(spelling = "SPV_INTEL_2d_block_io")
  SPV_INTEL_2D_BLOCK_IO,
  @Case(spelling = "SPV_INTEL_arbitrary_precision_fixed_point")
  SPV_INTEL_ARBITRARY_PRECISION_FIXED_POINT,
  @Case(spelling = "SPV_INTEL_arbitrary_precision_floating_point")
  SPV_INTEL_ARBITRARY_PRECISION_FLOATING_POINT,
  @Case(spelling = "SPV_INTEL_arbitrary_precision_integers")
  SPV_INTEL_ARBITRARY_PRECISION_INTEGERS,
  @Case(spelling = "SPV_INTEL_bfloat16_conversion")
  SPV_INTEL_BFLOAT16_CONVERSION,
  @Case(spelling = "SPV_INTEL_bindless_images")
  SPV_INTEL_BINDLESS_IMAGES,
  @Case(spelling = "SPV_INTEL_blocking_pipes")
  SPV_INTEL_BLOCKING_PIPES,
  @Case(spelling = "SPV_INTEL_cache_controls")
  SPV_INTEL_CACHE_CONTROLS,
  @Case(spelling = "SPV_INTEL_debug_module")
  SPV_INTEL_DEBUG_MODULE,
  @Case(spelling = "SPV_INTEL_device_side_avc_motion_estimation")
  SPV_INTEL_DEVICE_SIDE_AVC_MOTION_ESTIMATION,
  @Case(spelling = "SPV_INTEL_float_controls2")
  SPV_INTEL_FLOAT_CONTROLS2,
  @Case(spelling = "SPV_INTEL_fp_fast_math_mode")
  SPV_INTEL_FP_FAST_MATH_MODE,
  @Case(spelling = "SPV_INTEL_fp_max_error")
  SPV_INTEL_FP_MAX_ERROR,
  @Case(spelling = "SPV_INTEL_fpga_argument_interfaces")
  SPV_INTEL_FPGA_ARGUMENT_INTERFACES,
  @Case(spelling = "SPV_INTEL_fpga_buffer_location")
  SPV_INTEL_FPGA_BUFFER_LOCATION,
  @Case(spelling = "SPV_INTEL_fpga_cluster_attributes")
  SPV_INTEL_FPGA_CLUSTER_ATTRIBUTES,
  @Case(spelling = "SPV_INTEL_fpga_dsp_control")
  SPV_INTEL_FPGA_DSP_CONTROL,
  @Case(spelling = "SPV_INTEL_fpga_invocation_pipelining_attributes")
  SPV_INTEL_FPGA_INVOCATION_PIPELINING_ATTRIBUTES,
  @Case(spelling = "SPV_INTEL_fpga_latency_control")
  SPV_INTEL_FPGA_LATENCY_CONTROL,
  @Case(spelling = "SPV_INTEL_fpga_loop_controls")
  SPV_INTEL_FPGA_LOOP_CONTROLS,
  @Case(spelling = "SPV_INTEL_fpga_memory_accesses")
  SPV_INTEL_FPGA_MEMORY_ACCESSES,
  @Case(spelling = "SPV_INTEL_fpga_memory_attributes")
  SPV_INTEL_FPGA_MEMORY_ATTRIBUTES,
  @Case(spelling = "SPV_INTEL_fpga_reg")
  SPV_INTEL_FPGA_REG,
  @Case(spelling = "SPV_INTEL_function_pointers")
  SPV_INTEL_FUNCTION_POINTERS,
  @Case(spelling = "SPV_INTEL_function_variants")
  SPV_INTEL_FUNCTION_VARIANTS,
  @Case(spelling = "SPV_INTEL_global_variable_fpga_decorations")
  SPV_INTEL_GLOBAL_VARIABLE_FPGA_DECORATIONS,
  @Case(spelling = "SPV_INTEL_global_variable_host_access")
  SPV_INTEL_GLOBAL_VARIABLE_HOST_ACCESS,
  @Case(spelling = "SPV_INTEL_inline_assembly")
  SPV_INTEL_INLINE_ASSEMBLY,
  @Case(spelling = "SPV_INTEL_int4")
  SPV_INTEL_INT4,
  @Case(spelling = "SPV_INTEL_io_pipes")
  SPV_INTEL_IO_PIPES,
  @Case(spelling = "SPV_INTEL_kernel_attributes")
  SPV_INTEL_KERNEL_ATTRIBUTES,
  @Case(spelling = "SPV_INTEL_long_composites")
  SPV_INTEL_LONG_COMPOSITES,
  @Case(spelling = "SPV_INTEL_long_constant_composite")
  SPV_INTEL_LONG_CONSTANT_COMPOSITE,
  @Case(spelling = "SPV_INTEL_loop_fuse")
  SPV_INTEL_LOOP_FUSE,
  @Case(spelling = "SPV_INTEL_masked_gather_scatter")
  SPV_INTEL_MASKED_GATHER_SCATTER,
  @Case(spelling = "SPV_INTEL_maximum_registers")
  SPV_INTEL_MAXIMUM_REGISTERS,
  @Case(spelling = "SPV_INTEL_media_block_io")
  SPV_INTEL_MEDIA_BLOCK_IO,
  @Case(spelling = "SPV_INTEL_memory_access_aliasing")
  SPV_INTEL_MEMORY_ACCESS_ALIASING,
  @Case(spelling = "SPV_INTEL_optnone")
  SPV_INTEL_OPTNONE,
  @Case(spelling = "SPV_INTEL_predicated_io")
  SPV_INTEL_PREDICATED_IO,
  @Case(spelling = "SPV_INTEL_rounded_divide_sqrt")
  SPV_INTEL_ROUNDED_DIVIDE_SQRT,
  @Case(spelling = "SPV_INTEL_runtime_aligned")
  SPV_INTEL_RUNTIME_ALIGNED,
  @Case(spelling = "SPV_INTEL_shader_integer_functions2")
  SPV_INTEL_SHADER_INTEGER_FUNCTIONS2,
  @Case(spelling = "SPV_INTEL_split_barrier")
  SPV_INTEL_SPLIT_BARRIER,
  @Case(spelling = "SPV_INTEL_subgroup_buffer_prefetch")
  SPV_INTEL_SUBGROUP_BUFFER_PREFETCH,
  @Case(spelling = "SPV_INTEL_subgroup_matrix_multiply_accumulate")
  SPV_INTEL_SUBGROUP_MATRIX_MULTIPLY_ACCUMULATE,
  @Case(spelling = "SPV_INTEL_subgroups")
  SPV_INTEL_SUBGROUPS,
  @Case(spelling = "SPV_INTEL_task_sequence")
  SPV_INTEL_TASK_SEQUENCE,
  @Case(spelling = "SPV_INTEL_tensor_float32_conversion")
  SPV_INTEL_TENSOR_FLOAT32_CONVERSION,
  @Case(spelling = "SPV_INTEL_ternary_bitwise_function")
  SPV_INTEL_TERNARY_BITWISE_FUNCTION,
  @Case(spelling = "SPV_INTEL_unstructured_loop_controls")
  SPV_INTEL_UNSTRUCTURED_LOOP_CONTROLS,
  @Case(spelling = "SPV_INTEL_usm_storage_classes")
  SPV_INTEL_USM_STORAGE_CLASSES,
  @Case(spelling = "SPV_INTEL_variable_length_array")
  SPV_INTEL_VARIABLE_LENGTH_ARRAY,
  @Case(spelling = "SPV_INTEL_vector_compute")
  SPV_INTEL_VECTOR_COMPUTE,
  @Case(spelling = "SPV_KHR_16bit_storage")
  SPV_KHR_16BIT_STORAGE,
  @Case(spelling = "SPV_KHR_8bit_storage")
  SPV_KHR_8BIT_STORAGE,
  @Case(spelling = "SPV_KHR_abort")
  SPV_KHR_ABORT,
  @Case(spelling = "SPV_KHR_bfloat16")
  SPV_KHR_BFLOAT16,
  @Case(spelling = "SPV_KHR_bit_instructions")
  SPV_KHR_BIT_INSTRUCTIONS,
  @Case(spelling = "SPV_KHR_compute_shader_derivatives")
  SPV_KHR_COMPUTE_SHADER_DERIVATIVES,
  @Case(spelling = "SPV_KHR_constant_data")
  SPV_KHR_CONSTANT_DATA,
  @Case(spelling = "SPV_KHR_cooperative_matrix")
  SPV_KHR_COOPERATIVE_MATRIX,
  @Case(spelling = "SPV_KHR_device_group")
  SPV_KHR_DEVICE_GROUP,
  @Case(spelling = "SPV_KHR_expect_assume")
  SPV_KHR_EXPECT_ASSUME,
  @Case(spelling = "SPV_KHR_float_controls")
  SPV_KHR_FLOAT_CONTROLS,
  @Case(spelling = "SPV_KHR_float_controls2")
  SPV_KHR_FLOAT_CONTROLS2,
  @Case(spelling = "SPV_KHR_fma")
  SPV_KHR_FMA,
  @Case(spelling = "SPV_KHR_fragment_shader_barycentric")
  SPV_KHR_FRAGMENT_SHADER_BARYCENTRIC,
  @Case(spelling = "SPV_KHR_fragment_shading_rate")
  SPV_KHR_FRAGMENT_SHADING_RATE,
  @Case(spelling = "SPV_KHR_integer_dot_product")
  SPV_KHR_INTEGER_DOT_PRODUCT,
  @Case(spelling = "SPV_KHR_linkonce_odr")
  SPV_KHR_LINKONCE_ODR,
  @Case(spelling = "SPV_KHR_maximal_reconvergence")
  SPV_KHR_MAXIMAL_RECONVERGENCE,
  @Case(spelling = "SPV_KHR_multiview")
  SPV_KHR_MULTIVIEW,
  @Case(spelling = "SPV_KHR_no_integer_wrap_decoration")
  SPV_KHR_NO_INTEGER_WRAP_DECORATION,
  @Case(spelling = "SPV_KHR_non_semantic_info")
  SPV_KHR_NON_SEMANTIC_INFO,
  @Case(spelling = "SPV_KHR_opacity_micromap")
  @Requires(since = Version.V1_4)
  SPV_KHR_OPACITY_MICROMAP,
  @Case(spelling = "SPV_KHR_physical_storage_buffer")
  SPV_KHR_PHYSICAL_STORAGE_BUFFER,
  @Case(spelling = "SPV_KHR_poison_freeze")
  SPV_KHR_POISON_FREEZE,
  @Case(spelling = "SPV_KHR_post_depth_coverage")
  SPV_KHR_POST_DEPTH_COVERAGE,
  @Case(spelling = "SPV_KHR_quad_control")
  SPV_KHR_QUAD_CONTROL,
  @Case(spelling = "SPV_KHR_ray_cull_mask")
  SPV_KHR_RAY_CULL_MASK,
  @Case(spelling = "SPV_KHR_ray_query")
  SPV_KHR_RAY_QUERY,
  @Case(spelling = "SPV_KHR_ray_tracing")
  @Expects(since = Version.V1_4)
  SPV_KHR_RAY_TRACING,
  @Case(spelling = "SPV_KHR_ray_tracing_position_fetch")
  SPV_KHR_RAY_TRACING_POSITION_FETCH,
  @Case(spelling = "SPV_KHR_relaxed_extended_instruction")
  SPV_KHR_RELAXED_EXTENDED_INSTRUCTION,
  @Case(spelling = "SPV_KHR_shader_atomic_counter_ops")
  SPV_KHR_SHADER_ATOMIC_COUNTER_OPS,
  @Case(spelling = "SPV_KHR_shader_ballot")
  SPV_KHR_SHADER_BALLOT,
  @Case(spelling = "SPV_KHR_shader_clock")
  SPV_KHR_SHADER_CLOCK,
  @Case(spelling = "SPV_KHR_shader_draw_parameters")
  SPV_KHR_SHADER_DRAW_PARAMETERS,
  @Case(spelling = "SPV_KHR_storage_buffer_storage_class")
  SPV_KHR_STORAGE_BUFFER_STORAGE_CLASS,
  @Case(spelling = "SPV_KHR_subgroup_rotate")
  SPV_KHR_SUBGROUP_ROTATE,
  @Case(spelling = "SPV_KHR_subgroup_uniform_control_flow")
  SPV_KHR_SUBGROUP_UNIFORM_CONTROL_FLOW,
  @Case(spelling = "SPV_KHR_subgroup_vote")
  SPV_KHR_SUBGROUP_VOTE,
  @Case(spelling = "SPV_KHR_terminate_invocation")
  SPV_KHR_TERMINATE_INVOCATION,
  @Case(spelling = "SPV_KHR_uniform_group_instructions")
  SPV_KHR_UNIFORM_GROUP_INSTRUCTIONS,
  @Case(spelling = "SPV_KHR_untyped_pointers")
  SPV_KHR_UNTYPED_POINTERS,
  @Case(spelling = "SPV_KHR_variable_pointers")
  SPV_KHR_VARIABLE_POINTERS,
  @Case(spelling = "SPV_KHR_vulkan_memory_model")
  @Requires(since = Version.V1_3)
  SPV_KHR_VULKAN_MEMORY_MODEL,
  @Case(spelling = "SPV_KHR_workgroup_memory_explicit_layout")
  @Requires(since = Version.V1_4)
  SPV_KHR_WORKGROUP_MEMORY_EXPLICIT_LAYOUT,
  @Case(spelling = "SPV_NVX_multiview_per_view_attributes")
  SPV_NVX_MULTIVIEW_PER_VIEW_ATTRIBUTES,
  @Case(spelling = "SPV_NV_bindless_texture")
  SPV_NV_BINDLESS_TEXTURE,
  @Case(spelling = "SPV_NV_cluster_acceleration_structure")
  @Requires(since = Version.V1_4)
  SPV_NV_CLUSTER_ACCELERATION_STRUCTURE,
  @Case(spelling = "SPV_NV_compute_shader_derivatives")
  SPV_NV_COMPUTE_SHADER_DERIVATIVES,
  @Case(spelling = "SPV_NV_cooperative_matrix")
  SPV_NV_COOPERATIVE_MATRIX,
  @Case(spelling = "SPV_NV_cooperative_matrix2")
  SPV_NV_COOPERATIVE_MATRIX2,
  @Case(spelling = "SPV_NV_cooperative_matrix_decode_vector")
  SPV_NV_COOPERATIVE_MATRIX_DECODE_VECTOR,
  @Case(spelling = "SPV_NV_cooperative_vector")
  SPV_NV_COOPERATIVE_VECTOR,
  @Case(spelling = "SPV_NV_displacement_micromap")
  SPV_NV_DISPLACEMENT_MICROMAP,
  @Case(spelling = "SPV_NV_fragment_shader_barycentric")
  SPV_NV_FRAGMENT_SHADER_BARYCENTRIC,
  @Case(spelling = "SPV_NV_geometry_shader_passthrough")
  SPV_NV_GEOMETRY_SHADER_PASSTHROUGH,
  @Case(spelling = "SPV_NV_linear_swept_spheres")
  @Requires(since = Version.V1_4)
  SPV_NV_LINEAR_SWEPT_SPHERES,
  @Case(spelling = "SPV_NV_mesh_shader")
  SPV_NV_MESH_SHADER,
  @Case(spelling = "SPV_NV_push_constant_bank")
  SPV_NV_PUSH_CONSTANT_BANK,
  @Case(spelling = "SPV_NV_raw_access_chains")
  SPV_NV_RAW_ACCESS_CHAINS,
  @Case(spelling = "SPV_NV_ray_tracing")
  SPV_NV_RAY_TRACING,
  @Case(spelling = "SPV_NV_ray_tracing_motion_blur")
  SPV_NV_RAY_TRACING_MOTION_BLUR,
  @Case(spelling = "SPV_NV_sample_mask_override_coverage")
  SPV_NV_SAMPLE_MASK_OVERRIDE_COVERAGE,
  @Case(spelling = "SPV_NV_shader_atomic_fp16_vector")
  SPV_NV_SHADER_ATOMIC_FP16_VECTOR,
  @Case(spelling = "SPV_NV_shader_image_footprint")
  SPV_NV_SHADER_IMAGE_FOOTPRINT,
  @Case(spelling = "SPV_NV_shader_invocation_reorder")
  @Requires(since = Version.V1_4)
  SPV_NV_SHADER_INVOCATION_REORDER,
  @Case(spelling = "SPV_NV_shader_sm_builtins")
  SPV_NV_SHADER_SM_BUILTINS,
  @Case(spelling = "SPV_NV_shader_subgroup_partitioned")
  SPV_NV_SHADER_SUBGROUP_PARTITIONED,
  @Case(spelling = "SPV_NV_shading_rate")
  SPV_NV_SHADING_RATE,
  @Case(spelling = "SPV_NV_stereo_view_rendering")
  SPV_NV_STEREO_VIEW_RENDERING,
  @Case(spelling = "SPV_NV_tensor_addressing")
  SPV_NV_TENSOR_ADDRESSING,
  @Case(spelling = "SPV_NV_viewport_array2")
  SPV_NV_VIEWPORT_ARRAY2,
  @Case(spelling = "SPV_QCOM_bfloat16_muladd")
  SPV_QCOM_BFLOAT16_MULADD,
  @Case(spelling = "SPV_QCOM_cooperative_matrix_conversion")
  @Requires(since = Version.V1_3)
  SPV_QCOM_COOPERATIVE_MATRIX_CONVERSION,
  @Case(spelling = "SPV_QCOM_image_processing")
  @Requires(since = Version.V1_4)
  SPV_QCOM_IMAGE_PROCESSING,
  @Case(spelling = "SPV_QCOM_image_processing2")
  @Requires(since = Version.V1_4)
  SPV_QCOM_IMAGE_PROCESSING2,
  @Case(spelling = "SPV_QCOM_image_processing3")
  SPV_QCOM_IMAGE_PROCESSING3,
  @Case(spelling = "SPV_QCOM_multiple_wait_queues")
  SPV_QCOM_MULTIPLE_WAIT_QUEUES,
  @Case(spelling = "SPV_QCOM_subgroup_size")
  SPV_QCOM_SUBGROUP_SIZE,
  @Case(spelling = "SPV_QCOM_tile_shading")
  SPV_QCOM_TILE_SHADING,
  @Case(spelling = "SPV_SAMSUNG_intrinsic")
  SPV_SAMSUNG_INTRINSIC,
  @Case(spelling = "SPV_VALVE_mixed_float_dot_product")
  SPV_VALVE_MIXED_FLOAT_DOT_PRODUCT;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.extensionKind().rules(this, ruleClass);
  }
}
