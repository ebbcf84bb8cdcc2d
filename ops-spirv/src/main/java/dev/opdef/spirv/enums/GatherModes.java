package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** The pattern of texels that an extended gather reads. */
@EnumDef(name = "gather_modes")
public enum GatherModes implements Enumerant {
  @Case(value = 0, spelling = "Gather4x1QCOM")
  GATHER_4X1_QCOM,
  @Case(value = 1, spelling = "GatherDQCOM")
  GATHER_D_QCOM,
  @Case(value = 2, spelling = "GatherH2QCOM")
  GATHER_H2_QCOM,
  @Case(value = 3, spelling = "GatherV2QCOM")
  GATHER_V2_QCOM
}
