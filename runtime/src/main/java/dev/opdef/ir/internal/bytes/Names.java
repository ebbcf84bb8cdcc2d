package dev.opdef.ir.internal.bytes;

/** The characters that MLIR's names are made of. */
public final class Names {
  private static final int STARTS_KEYWORD = 1;
  private static final int IN_KEYWORD = 2;
  private static final int IN_SUFFIX = 4;
  private static final byte[] CLASSES = classes();

  private Names() {}

  private static byte[] classes() {
    byte[] classes = new byte[256];
    for (int c = 0; c < 128; c++) {
      if ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_') {
        classes[c] = STARTS_KEYWORD | IN_KEYWORD | IN_SUFFIX;
      } else if (isDigit(c) || c == '$' || c == '.') {
        classes[c] = IN_KEYWORD | IN_SUFFIX;
      }
    }
    classes['-'] = IN_SUFFIX;
    return classes;
  }

  /** Returns whether a byte is a decimal digit. */
  public static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  /** Returns whether a byte can start a keyword. */
  public static boolean startsKeyword(int c) {
    return (CLASSES[c & 0xFF] & STARTS_KEYWORD) != 0;
  }

  /** Returns whether a byte can stand later in a keyword. */
  public static boolean continuesKeyword(int c) {
    return (CLASSES[c & 0xFF] & IN_KEYWORD) != 0;
  }

  /**
   * Returns whether a byte can stand in the name after {@code %}, {@code ^}, {@code #} or {@code
   * !}.
   */
  public static boolean continuesSuffix(int c) {
    return (CLASSES[c & 0xFF] & IN_SUFFIX) != 0;
  }

  /** Returns whether a name can be written without quotes. */
  public static boolean isKeyword(String name) {
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (c >= 128 || !(i == 0 ? startsKeyword(c) : continuesKeyword(c))) {
        return false;
      }
    }
    return !name.isEmpty();
  }

  /** Returns the name if a dialect can have it, and throws otherwise. */
  public static String checkDialect(String name) {
    if (!isKeyword(name) || name.indexOf('.') >= 0) {
      throw new IllegalArgumentException("invalid dialect namespace '" + name + "'");
    }
    return name;
  }
}
