package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** How a cooperative matrix lies in memory. */
@EnumDef(name = "coop_matrix_layout_khr")
public enum CooperativeMatrixLayout implements Enumerant {
  @Case(value = 0, spelling = "RowMajor", formerSpellings = "RowMajorKHR")
  ROW_MAJOR_KHR,
  @Case(value = 1, spelling = "ColumnMajor", formerSpellings = "ColumnMajorKHR")
  COLUMN_MAJOR_KHR,
  @Case(value = 4202, spelling = "RowBlockedInterleavedARM")
  @Requires(capabilities = Capability.COOPERATIVE_MATRIX_LAYOUTS_ARM)
  ROW_BLOCKED_INTERLEAVED_ARM,
  @Case(value = 4203, spelling = "ColumnBlockedInterleavedARM")
  @Requires(capabilities = Capability.COOPERATIVE_MATRIX_LAYOUTS_ARM)
  COLUMN_BLOCKED_INTERLEAVED_ARM;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.cooperativeMatrixLayoutKind().rules(this, ruleClass);
  }
}
