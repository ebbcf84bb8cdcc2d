package dev.opdef.tosa.spirv;

/** The parts that the instructions' formats share. */
final class Formats {
  /** What follows the attributes. */
  static final String OPERANDS = "operands attr-dict `:` type(operands) `->` type(results)";

  private Formats() {}
}
