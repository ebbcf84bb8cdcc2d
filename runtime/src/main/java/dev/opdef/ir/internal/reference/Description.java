package dev.opdef.ir.internal.reference;

/** The file in which a jar describes its declarations. docs/reference.md gives its format. */
public final class Description {
  public static final String RESOURCE = "META-INF/opdef/reference.json";

  /** Raised by each change that an earlier reader would misread. A new key is none. */
  public static final int VERSION = 1;

  private Description() {}
}
