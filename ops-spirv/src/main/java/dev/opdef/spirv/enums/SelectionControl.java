package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** Hints for a selection. */
@EnumDef(name = "selection_control", bits = true)
public enum SelectionControl implements Enumerant {
  @Case(value = 0x0, spelling = "None")
  NONE,
  @Case(value = 0x1, spelling = "Flatten")
  FLATTEN,
  @Case(value = 0x2, spelling = "DontFlatten")
  DONT_FLATTEN
}
