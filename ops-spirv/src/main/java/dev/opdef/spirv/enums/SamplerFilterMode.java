package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** How a sampler blends texels. */
@EnumDef(name = "sampler_filter_mode")
public enum SamplerFilterMode implements Enumerant {
  @Case(value = 0, spelling = "Nearest")
  NEAREST,
  @Case(value = 1, spelling = "Linear")
  LINEAR
}
