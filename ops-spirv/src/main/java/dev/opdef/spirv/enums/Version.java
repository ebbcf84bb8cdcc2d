package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** A version of SPIR-V. The ordinal is the minor version. */
@EnumDef(name = "version")
public enum Version {
  @Case(spelling = "v1.0")
  V1_0,
  @Case(spelling = "v1.1")
  V1_1,
  @Case(spelling = "v1.2")
  V1_2,
  @Case(spelling = "v1.3")
  V1_3,
  @Case(spelling = "v1.4")
  V1_4,
  @Case(spelling = "v1.5")
  V1_5,
  @Case(spelling = "v1.6")
  V1_6
}
