package dev.opdef.ir.diagnostic;

import java.util.Locale;

/** How grave a diagnostic is. */
public enum Severity {
  /** The input is refused. */
  ERROR,
  /** The input is taken, but is probably not what was meant. */
  WARNING,
  /** Something that may be worth knowing. */
  REMARK,
  /** More about another diagnostic. */
  NOTE;

  /** Returns the word that a diagnostic is printed with, such as {@code error}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
