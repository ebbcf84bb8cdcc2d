package dev.opdef.ir.rule;

import java.util.List;

/** States that an operand with one of some values is the result. */
public record AbsorbingRule(List<String> value, String operand) {}
