package dev.opdef.spirv.internal;

/** The link from an instruction to its extension's page, as {@code @Specification} takes it. */
public final class ExtensionPages {
  private static final String ROOT = "https://github.khronos.org/SPIRV-Registry/extensions/";

  /** For a page that has an anchor for each instruction. */
  private static final String ANCHOR = ".html#Op{suffixed}";

  /** For a page that has none: a browser goes to where the instruction is first named. */
  private static final String MENTION = ".html#:~:text=Op{suffixed}";

  public static final String AMD_SHADER_BALLOT = ROOT + "AMD/SPV_AMD_shader_ballot" + MENTION;
  public static final String AMD_SHADER_FRAGMENT_MASK =
      ROOT + "AMD/SPV_AMD_shader_fragment_mask" + MENTION;
  public static final String ARM_GRAPH = ROOT + "ARM/SPV_ARM_graph" + MENTION;
  public static final String ARM_TENSORS = ROOT + "ARM/SPV_ARM_tensors" + ANCHOR;
  public static final String EXT_ARITHMETIC_FENCE = ROOT + "EXT/SPV_EXT_arithmetic_fence" + MENTION;
  public static final String EXT_DEMOTE_TO_HELPER_INVOCATION =
      ROOT + "EXT/SPV_EXT_demote_to_helper_invocation" + ANCHOR;
  public static final String EXT_DESCRIPTOR_HEAP = ROOT + "EXT/SPV_EXT_descriptor_heap" + ANCHOR;
  public static final String EXT_FRAGMENT_SHADER_INTERLOCK =
      ROOT + "EXT/SPV_EXT_fragment_shader_interlock" + ANCHOR;
  public static final String EXT_MESH_SHADER = ROOT + "EXT/SPV_EXT_mesh_shader" + ANCHOR;
  public static final String EXT_OCP_MICROSCALING_TYPES =
      ROOT + "EXT/SPV_EXT_ocp_microscaling_types" + ANCHOR;
  public static final String EXT_REPLICATED_COMPOSITES =
      ROOT + "EXT/SPV_EXT_replicated_composites" + ANCHOR;
  public static final String EXT_SHADER_ATOMIC_FLOAT_ADD =
      ROOT + "EXT/SPV_EXT_shader_atomic_float_add" + ANCHOR;
  public static final String EXT_SHADER_ATOMIC_FLOAT_MIN_MAX =
      ROOT + "EXT/SPV_EXT_shader_atomic_float_min_max" + ANCHOR;
  public static final String EXT_SHADER_INVOCATION_REORDER =
      ROOT + "EXT/SPV_EXT_shader_invocation_reorder" + ANCHOR;
  public static final String EXT_SHADER_SUBGROUP_PARTITIONED =
      ROOT + "EXT/SPV_EXT_shader_subgroup_partitioned" + ANCHOR;
  public static final String EXT_SHADER_TILE_IMAGE =
      ROOT + "EXT/SPV_EXT_shader_tile_image" + ANCHOR;
  public static final String INTEL_BFLOAT16_CONVERSION =
      ROOT + "INTEL/SPV_INTEL_bfloat16_conversion" + MENTION;
  public static final String INTEL_SHADER_INTEGER_FUNCTIONS2 =
      ROOT + "INTEL/SPV_INTEL_shader_integer_functions2" + ANCHOR;
  public static final String INTEL_SPLIT_BARRIER = ROOT + "INTEL/SPV_INTEL_split_barrier" + ANCHOR;
  public static final String INTEL_SUBGROUPS = ROOT + "INTEL/SPV_INTEL_subgroups" + ANCHOR;
  public static final String INTEL_TENSOR_FLOAT32_CONVERSION =
      ROOT + "INTEL/SPV_INTEL_tensor_float32_conversion" + MENTION;
  public static final String KHR_ABORT = ROOT + "KHR/SPV_KHR_abort" + MENTION;
  public static final String KHR_COOPERATIVE_MATRIX =
      ROOT + "KHR/SPV_KHR_cooperative_matrix" + ANCHOR;
  public static final String KHR_EXPECT_ASSUME = ROOT + "KHR/SPV_KHR_expect_assume" + ANCHOR;
  public static final String KHR_FMA = ROOT + "KHR/SPV_KHR_fma" + ANCHOR;
  public static final String KHR_POISON_FREEZE = ROOT + "KHR/SPV_KHR_poison_freeze" + ANCHOR;
  public static final String KHR_QUAD_CONTROL = ROOT + "KHR/SPV_KHR_quad_control" + ANCHOR;
  public static final String KHR_RAY_QUERY = ROOT + "KHR/SPV_KHR_ray_query" + ANCHOR;
  public static final String KHR_RAY_TRACING = ROOT + "KHR/SPV_KHR_ray_tracing" + ANCHOR;
  public static final String KHR_RAY_TRACING_POSITION_FETCH =
      ROOT + "KHR/SPV_KHR_ray_tracing_position_fetch" + ANCHOR;
  public static final String KHR_SHADER_BALLOT = ROOT + "KHR/SPV_KHR_shader_ballot" + ANCHOR;
  public static final String KHR_SHADER_CLOCK = ROOT + "KHR/SPV_KHR_shader_clock" + ANCHOR;
  public static final String KHR_SUBGROUP_ROTATE = ROOT + "KHR/SPV_KHR_subgroup_rotate" + ANCHOR;
  public static final String KHR_SUBGROUP_VOTE = ROOT + "KHR/SPV_KHR_subgroup_vote" + ANCHOR;
  public static final String KHR_UNIFORM_GROUP_INSTRUCTIONS =
      ROOT + "KHR/SPV_KHR_uniform_group_instructions" + ANCHOR;
  public static final String KHR_UNTYPED_POINTERS = ROOT + "KHR/SPV_KHR_untyped_pointers" + ANCHOR;
  public static final String NV_BINDLESS_TEXTURE = ROOT + "NV/SPV_NV_bindless_texture" + ANCHOR;
  public static final String NV_CLUSTER_ACCELERATION_STRUCTURE =
      ROOT + "NV/SPV_NV_cluster_acceleration_structure" + ANCHOR;
  public static final String NV_COOPERATIVE_MATRIX = ROOT + "NV/SPV_NV_cooperative_matrix" + ANCHOR;
  public static final String NV_COOPERATIVE_MATRIX2 =
      ROOT + "NV/SPV_NV_cooperative_matrix2" + ANCHOR;
  public static final String NV_COOPERATIVE_VECTOR = ROOT + "NV/SPV_NV_cooperative_vector" + ANCHOR;
  public static final String NV_DISPLACEMENT_MICROMAP =
      ROOT + "NV/SPV_NV_displacement_micromap" + ANCHOR;
  public static final String NV_LINEAR_SWEPT_SPHERES =
      ROOT + "NV/SPV_NV_linear_swept_spheres" + ANCHOR;
  public static final String NV_MESH_SHADER = ROOT + "NV/SPV_NV_mesh_shader" + ANCHOR;
  public static final String NV_RAW_ACCESS_CHAINS = ROOT + "NV/SPV_NV_raw_access_chains" + ANCHOR;
  public static final String NV_RAY_TRACING = ROOT + "NV/SPV_NV_ray_tracing" + ANCHOR;
  public static final String NV_RAY_TRACING_MOTION_BLUR =
      ROOT + "NV/SPV_NV_ray_tracing_motion_blur" + ANCHOR;
  public static final String NV_SHADER_IMAGE_FOOTPRINT =
      ROOT + "NV/SPV_NV_shader_image_footprint" + ANCHOR;
  public static final String NV_SHADER_INVOCATION_REORDER =
      ROOT + "NV/SPV_NV_shader_invocation_reorder" + ANCHOR;
  public static final String NV_TENSOR_ADDRESSING = ROOT + "NV/SPV_NV_tensor_addressing" + ANCHOR;
  public static final String QCOM_COOPERATIVE_MATRIX_CONVERSION =
      ROOT + "QCOM/SPV_QCOM_cooperative_matrix_conversion" + MENTION;
  public static final String QCOM_IMAGE_PROCESSING =
      ROOT + "QCOM/SPV_QCOM_image_processing" + MENTION;
  public static final String QCOM_IMAGE_PROCESSING2 =
      ROOT + "QCOM/SPV_QCOM_image_processing2" + MENTION;
  public static final String QCOM_IMAGE_PROCESSING3 =
      ROOT + "QCOM/SPV_QCOM_image_processing3" + MENTION;
  public static final String VALVE_MIXED_FLOAT_DOT_PRODUCT =
      ROOT + "VALVE/SPV_VALVE_mixed_float_dot_product" + MENTION;

  private ExtensionPages() {}
}
