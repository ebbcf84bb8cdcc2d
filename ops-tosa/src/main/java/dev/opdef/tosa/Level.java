package dev.opdef.tosa;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** How large the tensors and arguments are that a target handles. */
@EnumDef(name = "level")
public enum Level {
  /** The widest limits. Shapes may be unknown. */
  @Case(spelling = "none")
  NONE,
  /** Enough for images of up to 8K. */
  @Case(spelling = "8k")
  EIGHT_K
}
