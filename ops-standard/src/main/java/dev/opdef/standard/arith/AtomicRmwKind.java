package dev.opdef.standard.arith;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** How an atomic update combines the value in memory with a new one. */
@EnumDef(width = 64)
public enum AtomicRmwKind {
  /** As {@code arith.addf}. */
  @Case(spelling = "addf")
  ADDF,

  /** As {@code arith.addi}. */
  @Case(spelling = "addi")
  ADDI,

  /** As {@code arith.andi}. */
  @Case(spelling = "andi")
  ANDI,

  /** Takes the new value. */
  @Case(spelling = "assign")
  ASSIGN,

  /** As {@code arith.maximumf}. */
  @Case(spelling = "maximumf")
  MAXIMUMF,

  /** As {@code arith.maxnumf}. */
  @Case(spelling = "maxnumf")
  MAXNUMF,

  /** As {@code arith.maxsi}. */
  @Case(spelling = "maxs")
  MAXS,

  /** As {@code arith.maxui}. */
  @Case(spelling = "maxu")
  MAXU,

  /** As {@code arith.minimumf}. */
  @Case(spelling = "minimumf")
  MINIMUMF,

  /** As {@code arith.minnumf}. */
  @Case(spelling = "minnumf")
  MINNUMF,

  /** As {@code arith.minsi}. */
  @Case(spelling = "mins")
  MINS,

  /** As {@code arith.minui}. */
  @Case(spelling = "minu")
  MINU,

  /** As {@code arith.mulf}. */
  @Case(spelling = "mulf")
  MULF,

  /** As {@code arith.muli}. */
  @Case(spelling = "muli")
  MULI,

  /** As {@code arith.ori}. */
  @Case(spelling = "ori")
  ORI,

  /** As {@code arith.xori}. */
  @Case(spelling = "xori")
  XORI
}
