package dev.opdef.ir.internal.text.op;

import dev.opdef.ir.internal.text.print.DataLimits;

/**
 * How one output is written.
 *
 * @param generic whether all ops have the generic form
 * @param debugInfo whether locations are written
 * @param localScope whether even an op at the top is written alone, and not as a file
 */
public record Style(boolean generic, boolean debugInfo, boolean localScope, DataLimits limits) {
  /** A file of custom forms, with all its data and no locations. */
  public static final Style DEFAULT = new Style(false, false, false, DataLimits.DEFAULT);

  /** Returns this style, with the generic form or the custom ones. */
  public Style withGeneric(boolean wanted) {
    return new Style(wanted, debugInfo, localScope, limits);
  }

  /** Returns this style, with or without locations. */
  public Style withDebugInfo(boolean wanted) {
    return new Style(generic, wanted, localScope, limits);
  }

  /** Returns this style, for an op alone or for a file. */
  public Style withLocalScope(boolean wanted) {
    return new Style(generic, debugInfo, wanted, limits);
  }

  /** Returns this style with other limits. */
  public Style withLimits(DataLimits wanted) {
    return new Style(generic, debugInfo, localScope, wanted);
  }
}
