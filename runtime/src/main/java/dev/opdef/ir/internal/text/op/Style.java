package dev.opdef.ir.internal.text.op;

/**
 * How one output is written.
 *
 * @param generic whether all ops have the generic form
 * @param debugInfo whether locations are written
 */
record Style(boolean generic, boolean debugInfo) {}
