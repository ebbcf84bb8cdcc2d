package dev.opdef.spirv.reflect;

import dev.opdef.spirv.type.ArmTensorType;

/**
 * A tensor whose data the client supplies.
 *
 * @param id the number by which the client knows it
 * @param type its type
 */
public record GraphConstant(int id, ArmTensorType type) {}
