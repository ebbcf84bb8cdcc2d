package dev.opdef.tosa;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** A base set of ops and data types that a target offers. */
@EnumDef(name = "prof")
@Anchor("_profiles")
public enum Profile {
  /** Enables nothing. */
  @Case(spelling = "none")
  NONE,
  /** Integer inference. */
  @Case(spelling = "pro_int")
  PRO_INT,
  /** Floating-point inference. */
  @Case(spelling = "pro_fp")
  PRO_FP
}
