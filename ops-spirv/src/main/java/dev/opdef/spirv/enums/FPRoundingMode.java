package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** The direction in which a floating-point result is rounded. */
@EnumDef(name = "fp_rounding_mode")
public enum FPRoundingMode implements Enumerant {
  @Case(value = 0, spelling = "RTE")
  RTE,
  @Case(value = 1, spelling = "RTZ")
  RTZ,
  @Case(value = 2, spelling = "RTP")
  RTP,
  @Case(value = 3, spelling = "RTN")
  RTN
}
