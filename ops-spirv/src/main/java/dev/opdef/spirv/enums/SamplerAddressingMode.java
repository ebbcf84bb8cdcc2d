package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** What a sampler does with coordinates outside the image. */
@EnumDef(name = "sampler_addressing_mode")
public enum SamplerAddressingMode implements Enumerant {
  @Case(value = 0, spelling = "None")
  NONE,
  @Case(value = 1, spelling = "ClampToEdge")
  CLAMP_TO_EDGE,
  @Case(value = 2, spelling = "Clamp")
  CLAMP,
  @Case(value = 3, spelling = "Repeat")
  REPEAT,
  @Case(value = 4, spelling = "RepeatMirrored")
  REPEAT_MIRRORED
}
