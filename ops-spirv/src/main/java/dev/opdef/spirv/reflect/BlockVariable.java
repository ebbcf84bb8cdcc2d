package dev.opdef.spirv.reflect;

/**
 * A block that needs no descriptor.
 *
 * @param name the variable's name
 * @param layout where its members are
 */
public record BlockVariable(String name, BlockLayout layout) {}
