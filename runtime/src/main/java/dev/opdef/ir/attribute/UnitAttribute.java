package dev.opdef.ir.attribute;

/** The attribute that means something by being there. */
public enum UnitAttribute implements Attribute {
  /** The attribute {@code unit}. */
  UNIT;

  @Override
  public String toString() {
    return "unit";
  }
}
