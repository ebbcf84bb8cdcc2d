package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** The signedness and saturation of a cooperative matrix product. */
@EnumDef(name = "cooperative_matrix_operands_khr", bits = true)
public enum CooperativeMatrixOperands implements Enumerant {
  @Case(value = 0x0, spelling = "None", formerSpellings = "NoneKHR")
  NONE_KHR,
  @Case(value = 0x1, spelling = "ASigned", formerSpellings = "MatrixASignedComponentsKHR")
  MATRIX_A_SIGNED_COMPONENTS_KHR,
  @Case(value = 0x2, spelling = "BSigned", formerSpellings = "MatrixBSignedComponentsKHR")
  MATRIX_B_SIGNED_COMPONENTS_KHR,
  @Case(value = 0x4, spelling = "CSigned", formerSpellings = "MatrixCSignedComponentsKHR")
  MATRIX_C_SIGNED_COMPONENTS_KHR,
  @Case(value = 0x8, spelling = "ResultSigned", formerSpellings = "MatrixResultSignedComponentsKHR")
  MATRIX_RESULT_SIGNED_COMPONENTS_KHR,
  @Case(value = 0x10, spelling = "AccSat", formerSpellings = "SaturatingAccumulationKHR")
  SATURATING_ACCUMULATION_KHR
}
