package dev.opdef.ir.pass;

/**
 * What messages call a pass.
 *
 * @param flag its name on the command line, without dashes in front
 * @param title the simple name of its class
 */
public record PassName(String flag, String title) {
  static PassName of(String flag, Class<?> type) {
    return new PassName(flag, titleOf(type));
  }

  /** The name of a lambda's class differs from run to run. */
  static String titleOf(Class<?> type) {
    return type.isHidden() || type.isAnonymousClass() ? "unnamed" : type.getSimpleName();
  }
}
