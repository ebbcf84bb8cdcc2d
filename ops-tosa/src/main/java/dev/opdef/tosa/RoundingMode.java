package dev.opdef.tosa;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.dsl.constraint.Constraint;

/** How a scaled integer is rounded. */
@EnumDef(name = "rounding_mode")
@Constraint(value = "Supported rounding modes", brief = "rounding mode")
@Anchor("_rounding_mode_t")
public enum RoundingMode {
  /** Rounds once, after the shift. */
  @Case(1)
  SINGLE_ROUND,
  /** Leaves the implementation a small error, so that it may compute in floating point. */
  @Case(2)
  INEXACT_ROUND,
  /** Rounds after the multiplication and again after the shift, as TensorFlow Lite does. */
  @Case(3)
  DOUBLE_ROUND
}
