package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** How a shift to the right rounds. */
@EnumDef(name = "tosa_ext_rounding_mode_type")
@Anchor("enum-rounding_mode_t")
public enum Rounding {
  /** Once, with halves going up. */
  @Case(value = 1, spelling = "SingleRound")
  SINGLE_ROUND,

  /** In any way that stays within the allowed error. */
  @Case(value = 2, spelling = "InexactRound")
  INEXACT_ROUND,

  /** In two steps, as older quantized kernels do. */
  @Case(value = 3, spelling = "DoubleRound")
  DOUBLE_ROUND
}
