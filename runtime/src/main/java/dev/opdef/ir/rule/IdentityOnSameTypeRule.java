package dev.opdef.ir.rule;

/** States that an op does nothing if its result has the type of its first operand. */
public record IdentityOnSameTypeRule(boolean staticOnly) {}
