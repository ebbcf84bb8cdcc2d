package dev.opdef.standard.arith;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/**
 * The kinds of overflow that an op promises not to have. If one happens anyway, the result is
 * poison.
 */
@EnumDef(name = "overflow", bits = true, separator = ", ")
public enum Overflow {
  /** No promise: the result wraps around. */
  @Case(value = 0, spelling = "none")
  NONE,

  /** The exact result fits, read as a signed number. */
  @Case(value = 1, spelling = "nsw")
  NO_SIGNED_WRAP,

  /** The exact result fits, read as an unsigned number. */
  @Case(value = 2, spelling = "nuw")
  NO_UNSIGNED_WRAP
}
