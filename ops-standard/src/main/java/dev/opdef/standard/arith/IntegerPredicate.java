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
  UGE;

  /** Returns the question whose answer is always the opposite. */
  public IntegerPredicate negated() {
    return switch (this) {
      case EQ -> NE;
      case NE -> EQ;
      case SLT -> SGE;
      case SLE -> SGT;
      case SGT -> SLE;
      case SGE -> SLT;
      case ULT -> UGE;
      case ULE -> UGT;
      case UGT -> ULE;
      case UGE -> ULT;
    };
  }

  /** Returns the question that has the same answer once the two sides are exchanged. */
  public IntegerPredicate mirrored() {
    return switch (this) {
      case EQ, NE -> this;
      case SLT -> SGT;
      case SLE -> SGE;
      case SGT -> SLT;
      case SGE -> SLE;
      case ULT -> UGT;
      case ULE -> UGE;
      case UGT -> ULT;
      case UGE -> ULE;
    };
  }
}
