package dev.opdef.ir.rule;

/**
 * An op whose results mean something only in its own block, as a sampled image does in SPIR-V, or
 * depend on which threads run that block. No pass lets them stand in for those of an op elsewhere.
 */
public interface BlockBound {}
