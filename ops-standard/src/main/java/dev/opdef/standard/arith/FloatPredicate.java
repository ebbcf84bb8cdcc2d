package dev.opdef.standard.arith;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** What a comparison of floats asks. Two floats are unordered if either is NaN. */
@EnumDef(width = 64)
public enum FloatPredicate {
  /** Never true. */
  @Case(spelling = "false")
  FALSE,

  /** Ordered, and equal. */
  @Case(spelling = "oeq")
  OEQ,

  /** Ordered, and greater. */
  @Case(spelling = "ogt")
  OGT,

  /** Ordered, and greater or equal. */
  @Case(spelling = "oge")
  OGE,

  /** Ordered, and less. */
  @Case(spelling = "olt")
  OLT,

  /** Ordered, and less or equal. */
  @Case(spelling = "ole")
  OLE,

  /** Ordered, and not equal. */
  @Case(spelling = "one")
  ONE,

  /** Ordered. */
  @Case(spelling = "ord")
  ORD,

  /** Unordered, or equal. */
  @Case(spelling = "ueq")
  UEQ,

  /** Unordered, or greater. */
  @Case(spelling = "ugt")
  UGT,

  /** Unordered, or greater or equal. */
  @Case(spelling = "uge")
  UGE,

  /** Unordered, or less. */
  @Case(spelling = "ult")
  ULT,

  /** Unordered, or less or equal. */
  @Case(spelling = "ule")
  ULE,

  /** Unordered, or not equal. */
  @Case(spelling = "une")
  UNE,

  /** Unordered. */
  @Case(spelling = "uno")
  UNO,

  /** Always true. */
  @Case(spelling = "true")
  TRUE
}
