package dev.opdef.ir.rule;

import java.util.List;

/**
 * An op, or some attributes, numbers of operands or types, that are refused with advice.
 *
 * @hidden
 */
public record ReplacesRule(
    String op,
    List<String> attributes,
    List<Integer> operandCounts,
    String with,
    List<String> typesAndAttributes) {
  /** Names no type and no attribute of the dialect. */
  public ReplacesRule(
      String op, List<String> attributes, List<Integer> operandCounts, String with) {
    this(op, attributes, operandCounts, with, List.of());
  }
}
