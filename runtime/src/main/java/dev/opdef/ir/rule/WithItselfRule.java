package dev.opdef.ir.rule;

/** States what an op gives for two equal integers. */
public record WithItselfRule(String value) {}
