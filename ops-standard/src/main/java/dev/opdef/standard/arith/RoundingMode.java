package dev.opdef.standard.arith;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** Which neighbor stands in for a number that a float type cannot hold. */
@EnumDef
public enum RoundingMode {
  /** The nearer one, and in a tie the one whose last bit is zero. */
  @Case(spelling = "to_nearest_even")
  TO_NEAREST_EVEN,

  /** The lower one. */
  @Case(spelling = "downward")
  DOWNWARD,

  /** The higher one. */
  @Case(spelling = "upward")
  UPWARD,

  /** The one of smaller magnitude. */
  @Case(spelling = "toward_zero")
  TOWARD_ZERO,

  /** The nearer one, and in a tie the one of larger magnitude. */
  @Case(spelling = "to_nearest_away")
  TO_NEAREST_AWAY
}
