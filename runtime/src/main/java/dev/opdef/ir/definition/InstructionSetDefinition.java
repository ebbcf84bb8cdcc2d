package dev.opdef.ir.definition;

/**
 * A SPIR-V extended instruction set.
 *
 * @param name the name that a binary imports
 * @param dialect the dialect that its ops join
 * @param prefix what stands between the dialect's name and each op's own
 */
public record InstructionSetDefinition(String name, String dialect, String prefix) {}
