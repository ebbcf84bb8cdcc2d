package dev.opdef.tools.internal.ods.source;

import java.nio.file.Path;
import java.util.Objects;

/**
 * A class that declarations name. Its {@code toString} is for pieces of code, in which it marks the
 * name for {@link Imports} to shorten.
 */
public record JavaClass(String packageName, String simpleName) {
  // Control characters, which neither a literal nor a comment is left to hold.
  static final String OPEN = "\u0001";
  static final String CLOSE = "\u0002";

  public static JavaClass of(Class<?> type) {
    String packageName = type.getPackageName();
    String name = Objects.requireNonNullElse(type.getCanonicalName(), type.getName());
    return new JavaClass(
        packageName, packageName.isEmpty() ? name : name.substring(packageName.length() + 1));
  }

  /** Returns the code of a generic type. */
  public static String generic(Class<?> type, Object argument) {
    return of(type) + "<" + argument + ">";
  }

  /** Returns a piece of code with each class under its simple name. */
  public static String withSimpleNames(String code) {
    return code.replaceAll(OPEN + "\\S* (\\S*?)" + CLOSE, "$1");
  }

  /** Returns the code of the class literal. */
  public String literal() {
    return this + ".class";
  }

  public String qualifiedName() {
    return packageName.isEmpty() ? simpleName : packageName + "." + simpleName;
  }

  /** Returns the place of its source below the root. */
  public Path path() {
    return Path.of(qualifiedName().replace('.', '/') + ".java");
  }

  @Override
  public String toString() {
    return OPEN + packageName + " " + simpleName + CLOSE;
  }
}
