package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** The place of a cooperative matrix in a multiply-add. */
@EnumDef(name = "coop_matrix_use_khr")
public enum CooperativeMatrixUse implements Enumerant {
  @Case(value = 0, spelling = "MatrixA", formerSpellings = "MatrixAKHR")
  MATRIX_A_KHR,
  @Case(value = 1, spelling = "MatrixB", formerSpellings = "MatrixBKHR")
  MATRIX_B_KHR,
  @Case(value = 2, spelling = "MatrixAcc", formerSpellings = "MatrixAccumulatorKHR")
  MATRIX_ACCUMULATOR_KHR
}
