package dev.opdef.ir.type;

/** The type that has no values. */
public enum NoneType implements Type {
  /** The type {@code none}. */
  NONE;

  @Override
  public String toString() {
    return "none";
  }
}
