package dev.opdef.standard.arith;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** What a comparison of integers asks. */
@EnumDef(width = 64)
public enum IntegerPredicate {
  /** Equal. */
  @Case(spelling = "eq")
  EQ,

  /** Not equal. */
  @Case(spelling = "ne")
  NE,

  /** Less, as signed numbers. */
  @Case(spelling = "slt")
  SLT,

  /** Less or equal, as signed numbers. */
  @Case(spelling = "sle")
  SLE,

  /** Greater, as signed numbers. */
  @Case(spelling = "sgt")
  SGT,

  /** Greater or equal, as signed numbers. */
  @Case(spelling = "sge")
  SGE,

  /** Less, as unsigned numbers. */
  @Case(spelling = "ult")
  ULT,

  /** Less or equal, as unsigned numbers. */
  @Case(spelling = "ule")
  ULE,

  /** Greater, as unsigned numbers. */
  @Case(spelling = "ugt")
  UGT,

  /** Greater or equal, as unsigned numbers. */
  @Case(spelling = "uge")
  UGE
}
