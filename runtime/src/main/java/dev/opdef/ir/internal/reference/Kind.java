package dev.opdef.ir.internal.reference;

import java.util.Locale;

/** What the entries of a page describe. */
public enum Kind {
  OP,
  TYPE,
  ATTRIBUTE,
  ENUM,
  CONSTRAINT,
  EARLIER_FORM,
  RULE,
  PASS,
  RULE_SET;

  /** Returns its name for readers, and in a jar's description. */
  public String noun() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  /** Returns whether it changes IR, and so is listed apart from the dialects. */
  public boolean transforms() {
    return this == PASS || this == RULE_SET;
  }

  /** Returns whether readers mostly reach it from another entry, so that lists have it last. */
  public boolean isDetail() {
    return this == CONSTRAINT || this == EARLIER_FORM || this == RULE;
  }
}
