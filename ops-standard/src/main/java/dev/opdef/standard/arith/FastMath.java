package dev.opdef.standard.arith;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** The liberties that a compiler may take with an op on floats. */
@EnumDef(name = "fastmath", bits = true, separator = ",")
public enum FastMath {
  /** None: the op follows IEEE 754. */
  @Case(value = 0, spelling = "none")
  NONE,

  /** Regroup the op with its neighbors. */
  @Case(value = 1, spelling = "reassoc")
  REASSOCIATE,

  /** Assume that no operand or result is NaN. */
  @Case(value = 2, spelling = "nnan")
  NO_NANS,

  /** Assume that no operand or result is infinite. */
  @Case(value = 4, spelling = "ninf")
  NO_INFINITIES,

  /** Ignore the sign of a zero. */
  @Case(value = 8, spelling = "nsz")
  NO_SIGNED_ZEROS,

  /** Multiply by a reciprocal in place of dividing. */
  @Case(value = 16, spelling = "arcp")
  RECIPROCAL,

  /** Fuse the op with another, and round once for both. */
  @Case(value = 32, spelling = "contract")
  CONTRACT,

  /** Use an approximation of the function. */
  @Case(value = 64, spelling = "afn")
  APPROXIMATE,

  /** All of these. */
  @Case(value = 127, spelling = "fast")
  FAST
}
