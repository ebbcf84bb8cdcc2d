package dev.opdef.ir.rule;

import java.util.List;

/** An op, or some attributes or numbers of operands, that are refused with advice. */
public record ReplacesRule(
    String op, List<String> attributes, List<Integer> operandCounts, String with) {}
