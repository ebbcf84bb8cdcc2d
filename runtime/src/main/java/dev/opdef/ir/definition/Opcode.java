package dev.opdef.ir.definition;

/**
 * The number of an op in SPIR-V.
 *
 * @param instructionSet the name of the extended instruction set; empty for a core instruction
 * @param number the opcode within that set
 */
public record Opcode(String instructionSet, int number) {}
