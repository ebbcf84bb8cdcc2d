package dev.opdef.ir.location;

/** The type of {@link Location#UNKNOWN}. */
public enum UnknownLocation implements Location {
  /** The location {@code unknown}. */
  INSTANCE;

  @Override
  public String toString() {
    return "loc(unknown)";
  }
}
