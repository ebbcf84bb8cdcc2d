package dev.opdef.tools.internal.ods.source;

/**
 * A place where a declaration says less than its record.
 *
 * @param text a sentence in Markdown
 */
public record Note(Kind kind, String text) {
  /** What was lost. */
  public enum Kind {
    /** An op's custom form. */
    SYNTAX,
    /** The parameters of a type or attribute. */
    PARAMETERS,
    /** A predicate of a constraint or a trait. */
    PREDICATE,
    VERIFIER,
    /** Interfaces, native traits and defaults. */
    OTHER
  }
}
