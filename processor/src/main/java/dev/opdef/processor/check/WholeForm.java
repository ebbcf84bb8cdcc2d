package dev.opdef.processor.check;

/**
 * Whether a dialect's type or attribute is printed whole, where a format asks for its body alone.
 */
public enum WholeForm {
  /** Its body is always in angle brackets, and says all of it. */
  NEVER,
  /** It may be printed with its name. */
  NAMED,
  /** It may be printed with its name, and be followed by its type or not. */
  TYPED,
  /** It may be printed as an alias. */
  ALIAS
}
