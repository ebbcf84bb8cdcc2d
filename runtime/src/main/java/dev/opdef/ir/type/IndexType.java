package dev.opdef.ir.type;

/** The integer type of sizes and subscripts. Attributes hold it in 64 bits. */
public enum IndexType implements Type {
  /** The type {@code index}. */
  INDEX;

  @Override
  public String toString() {
    return "index";
  }
}
