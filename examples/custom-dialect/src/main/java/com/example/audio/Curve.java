package com.example.audio;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** How loudness changes over time. */
@EnumDef(name = "curve")
public enum Curve {
  /** By equal steps. */
  @Case(spelling = "linear")
  LINEAR,
  /** By equal ratios. */
  @Case(spelling = "exponential")
  EXPONENTIAL
}
