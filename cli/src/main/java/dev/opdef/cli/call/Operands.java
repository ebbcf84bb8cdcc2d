package dev.opdef.cli.call;

/**
 * The declared arguments that are no options.
 *
 * @param count how many there may be: {@code "1"}, {@code "0..1"}, {@code "1..*"} or {@code "0..*"}
 */
record Operands(String label, String count, String description) {
  boolean required() {
    return !count.startsWith("0");
  }

  boolean many() {
    return count.endsWith("*");
  }
}
