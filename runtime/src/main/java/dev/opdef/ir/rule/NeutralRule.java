package dev.opdef.ir.rule;

import java.util.List;

/** States that an operand with one of some values leaves the other as it is. */
public record NeutralRule(List<String> value, String operand) {}
