package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** What a tensor layout does with coordinates out of range. */
@EnumDef(name = "tensor_clamp_mode")
public enum TensorClampMode implements Enumerant {
  @Case(value = 0, spelling = "Undefined")
  UNDEFINED,
  @Case(value = 1, spelling = "Constant")
  CONSTANT,
  @Case(value = 2, spelling = "ClampToEdge")
  CLAMP_TO_EDGE,
  @Case(value = 3, spelling = "Repeat")
  REPEAT,
  @Case(value = 4, spelling = "RepeatMirrored")
  REPEAT_MIRRORED
}
