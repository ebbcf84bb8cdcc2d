package dev.opdef.ir.internal.catalog;

/** Which of two providers keeps a name that both claim: the one that stands earlier here. */
enum Standing {
  WHOLE,
  PARTIAL,
  /** A standard instruction set, whose name another may give another prefix. */
  STANDARD_SET,
  STANDARD,
  /** Standard, but replaced by a whole dialect of its name. */
  SUPERSEDED
}
