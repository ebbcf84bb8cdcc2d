package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** Hints for a function. */
@EnumDef(name = "function_control", bits = true)
public enum FunctionControl implements Enumerant {
  @Case(value = 0x0, spelling = "None")
  NONE,
  /** Asks that calls be inlined. */
  @Case(value = 0x1, spelling = "Inline")
  INLINE,
  /** Asks that they not be. */
  @Case(value = 0x2, spelling = "DontInline")
  DONT_INLINE,
  /** It has no side effect, though it may read memory. */
  @Case(value = 0x4, spelling = "Pure")
  PURE,
  /** It has no side effect, and reads no memory but its own. */
  @Case(value = 0x8, spelling = "Const")
  CONST,
  @Case(value = 0x10000, spelling = "OptNoneINTEL", formerSpellings = "OptNoneEXT")
  @Requires(capabilities = Capability.OPT_NONE_EXT)
  OPT_NONE_EXT;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.functionControlKind().rules(this, ruleClass);
  }
}
