package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** How the matrix that multiplies a cooperative vector lies in memory. */
@EnumDef(name = "cooperative_vector_matrix_layout")
public enum CooperativeVectorMatrixLayout implements Enumerant {
  @Case(value = 0, spelling = "RowMajorNV")
  ROW_MAJOR_NV,
  @Case(value = 1, spelling = "ColumnMajorNV")
  COLUMN_MAJOR_NV,
  @Case(value = 2, spelling = "InferencingOptimalNV")
  INFERENCING_OPTIMAL_NV,
  @Case(value = 3, spelling = "TrainingOptimalNV")
  TRAINING_OPTIMAL_NV
}
