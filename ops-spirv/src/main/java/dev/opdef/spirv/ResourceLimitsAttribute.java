package dev.opdef.spirv;

import dev.opdef.dsl.AsAttribute;
import dev.opdef.dsl.AttrDef;
import dev.opdef.dsl.Default;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Param;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.enums.Scope;
import java.util.Optional;

/** How much a device can do at once. The defaults are what every Vulkan device offers. */
@AttrDef(name = "resource_limits")
@Format("`<` struct(params) `>`")
@Example("#spirv.resource_limits<max_compute_workgroup_size = [256, 256, 64], subgroup_size = 64>")
@Example(
    caption = "A device with cooperative matrices of both kinds.",
    value =
        """
        #spirv.resource_limits<max_compute_shared_memory_size = 49152,
            max_compute_workgroup_invocations = 1024, min_subgroup_size = 16, max_subgroup_size = 32,
            cooperative_matrix_properties_khr = [#spirv.coop_matrix_props_khr<m_size = 8, n_size = 8,
                k_size = 32, a_type = i8, b_type = i8, c_type = i32, result_type = i32,
                acc_sat = false, scope = <Subgroup>>],
            cooperative_matrix_properties_nv = [#spirv.coop_matrix_props_nv<m_size = 8, n_size = 8,
                k_size = 32, a_type = i8, b_type = i8, c_type = i32, result_type = i32,
                scope = <Subgroup>>]>""")
public interface ResourceLimitsAttribute extends Attribute {
  /** A product of cooperative matrices that a device can compute. */
  interface MatrixProduct extends Attribute {
    /** The rows of the result. */
    @Param
    int mSize();

    /** The columns of the result. */
    @Param
    int nSize();

    /** The columns of the first factor. */
    @Param
    int kSize();

    /** The elements of the first factor. */
    @Param
    Type aType();

    /** The elements of the second factor. */
    @Param
    Type bType();

    /** The elements of the addend. */
    @Param
    Type cType();

    /** The elements of the result. */
    @Param
    Type resultType();
  }

  /** A product of the cooperative matrices of {@code SPV_KHR_cooperative_matrix}. */
  @AttrDef(name = "coop_matrix_props_khr")
  @Format("`<` struct(params) `>`")
  @Example(
      """
      #spirv.coop_matrix_props_khr<m_size = 8, n_size = 8, k_size = 32, a_type = i8, b_type = i8,
          c_type = i32, result_type = i32, acc_sat = false, scope = <Subgroup>>""")
  interface KhrMatrixProduct extends MatrixProduct {
    /** Whether sums saturate. */
    @Param
    boolean accSat();

    /** The invocations that share the matrices. */
    @Param
    @AsAttribute
    Scope scope();
  }

  /** A product of NVIDIA's cooperative matrices. */
  @AttrDef(name = "coop_matrix_props_nv")
  @Format("`<` struct(params) `>`")
  @Example(
      """
      #spirv.coop_matrix_props_nv<m_size = 8, n_size = 8, k_size = 32, a_type = i8, b_type = i8,
          c_type = i32, result_type = i32, scope = <Subgroup>>""")
  interface NvMatrixProduct extends MatrixProduct {
    /** The invocations that share the matrices. */
    @Param
    @AsAttribute
    Scope scope();
  }

  /** The bytes of a workgroup's memory. */
  @Param
  @Default("16384")
  int maxComputeSharedMemorySize();

  /** The invocations in a workgroup. */
  @Param
  @Default("128")
  int maxComputeWorkgroupInvocations();

  /** The size of a workgroup in each dimension; 128, 128 and 64 if it is absent. */
  @Param
  Optional<ArrayAttribute> maxComputeWorkgroupSize();

  /** The usual size of a subgroup. */
  @Param
  @Default("32")
  int subgroupSize();

  /** The least size of a subgroup. */
  @Param
  Optional<Integer> minSubgroupSize();

  /** The greatest size of a subgroup. */
  @Param
  Optional<Integer> maxSubgroupSize();

  /** Each a {@code #spirv.coop_matrix_props_khr}. */
  @Param
  Optional<ArrayAttribute> cooperativeMatrixPropertiesKhr();

  /** Each a {@code #spirv.coop_matrix_props_nv}. */
  @Param
  Optional<ArrayAttribute> cooperativeMatrixPropertiesNv();
}
