package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** The directions in which a cooperative matrix is reduced. */
@EnumDef(name = "cooperative_matrix_reduce", bits = true)
public enum CooperativeMatrixReduce implements Enumerant {
  @Case(value = 0x1, spelling = "Row")
  ROW,
  @Case(value = 0x2, spelling = "Column")
  COLUMN,
  @Case(value = 0x4, spelling = "CooperativeMatrixReduce2x2")
  COOPERATIVE_MATRIX_REDUCE_2X2
}
