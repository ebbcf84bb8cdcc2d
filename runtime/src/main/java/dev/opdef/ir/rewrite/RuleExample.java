package dev.opdef.ir.rewrite;

/**
 * What a rule does, as MLIR text.
 *
 * @param before ops on which the rule fires
 * @param after what is left once it has; a last line of names says which values are the results
 */
public record RuleExample(String before, String after) {}
