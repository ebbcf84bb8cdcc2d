package dev.opdef.ir.definition;

/** How many values a member stands for. */
public enum Arity {
  /** Exactly one. */
  SINGLE,
  /** None or one. */
  OPTIONAL,
  /** Any number. */
  VARIADIC;

  /** Returns whether the member can stand for {@code count} values. */
  public boolean allows(int count) {
    return this == VARIADIC ? count >= 0 : count == 1 || (count == 0 && this == OPTIONAL);
  }
}
