package dev.opdef.processor.model;

/**
 * The value of an attribute or parameter that is left out.
 *
 * @param text the value as it was declared
 * @param stored whether new ops hold it
 */
public record DefaultModel(String text, Argument value, boolean stored) {}
