package dev.opdef.ir.rule;

/**
 * Names the dialect whose prefix the text may leave out directly inside an op.
 *
 * @hidden
 */
public record DefaultDialectRule(String value) {}
