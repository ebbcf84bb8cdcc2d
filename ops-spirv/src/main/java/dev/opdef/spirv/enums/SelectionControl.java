package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** Hints for a selection. */
@EnumDef(name = "selection_control", bits = true)
public enum SelectionControl implements Enumerant {
  @Case(value = 0x0, spelling = "None")
  NONE,
  /** Asks that both sides be run, and the result be picked afterwards. */
  @Case(value = 0x1, spelling = "Flatten")
  FLATTEN,
  /** Asks that the branch be kept. */
  @Case(value = 0x2, spelling = "DontFlatten")
  DONT_FLATTEN
}
