package dev.opdef.dsl.internal;

import java.util.List;

/** Where the processor puts a declaration's code, which imported declarations refer to. */
public final class GeneratedNames {
  private GeneratedNames() {}

  /** Returns the package of what is generated for the declarations in {@code packageName}. */
  public static String packageFor(String packageName) {
    // Nothing can import from the unnamed package.
    return packageName.isEmpty() ? "" : packageName + ".generated";
  }

  /** Returns the simple name of a declaration's class, given its names from the outermost on. */
  public static String classFor(List<String> simpleNames) {
    return String.join("", simpleNames) + "Impl";
  }

  /** Returns the simple name of a family's record, given its names from the outermost on. */
  public static String recordFor(List<String> simpleNames) {
    return String.join("", simpleNames) + "Recorded";
  }

  /** Returns the simple name of the class with a type's rules, given its names likewise. */
  public static String rulesFor(List<String> simpleNames) {
    return String.join("", simpleNames) + "Rewrites";
  }
}
