package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** The number formats of a subgroup's matrix product. */
@EnumDef(name = "matrix_multiply_accumulate_operands", bits = true)
public enum MatrixMultiplyAccumulateOperands implements Enumerant {
  @Case(value = 0x0, spelling = "None")
  NONE,
  @Case(value = 0x1, spelling = "MatrixASignedComponentsINTEL")
  MATRIX_A_SIGNED_COMPONENTS_INTEL,
  @Case(value = 0x2, spelling = "MatrixBSignedComponentsINTEL")
  MATRIX_B_SIGNED_COMPONENTS_INTEL,
  @Case(value = 0x4, spelling = "MatrixCBFloat16INTEL")
  MATRIX_C_BFLOAT16_INTEL,
  @Case(value = 0x8, spelling = "MatrixResultBFloat16INTEL")
  MATRIX_RESULT_BFLOAT16_INTEL,
  @Case(value = 0x10, spelling = "MatrixAPackedInt8INTEL")
  MATRIX_A_PACKED_INT8_INTEL,
  @Case(value = 0x20, spelling = "MatrixBPackedInt8INTEL")
  MATRIX_B_PACKED_INT8_INTEL,
  @Case(value = 0x40, spelling = "MatrixAPackedInt4INTEL")
  MATRIX_A_PACKED_INT4_INTEL,
  @Case(value = 0x80, spelling = "MatrixBPackedInt4INTEL")
  MATRIX_B_PACKED_INT4_INTEL,
  @Case(value = 0x100, spelling = "MatrixATF32INTEL")
  MATRIX_ATF32_INTEL,
  @Case(value = 0x200, spelling = "MatrixBTF32INTEL")
  MATRIX_BTF32_INTEL,
  @Case(value = 0x400, spelling = "MatrixAPackedFloat16INTEL")
  MATRIX_A_PACKED_FLOAT16_INTEL,
  @Case(value = 0x800, spelling = "MatrixBPackedFloat16INTEL")
  MATRIX_B_PACKED_FLOAT16_INTEL,
  @Case(value = 0x1000, spelling = "MatrixAPackedBFloat16INTEL")
  MATRIX_A_PACKED_BFLOAT16_INTEL,
  @Case(value = 0x2000, spelling = "MatrixBPackedBFloat16INTEL")
  MATRIX_B_PACKED_BFLOAT16_INTEL
}
