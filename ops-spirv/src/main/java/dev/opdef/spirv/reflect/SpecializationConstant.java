package dev.opdef.spirv.reflect;

import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.eval.Scalars;

/**
 * A scalar that the client may replace.
 *
 * @param name its name
 * @param id the number by which the client knows it
 * @param defaultValue an integer or float attribute
 */
public record SpecializationConstant(String name, int id, TypedAttribute defaultValue) {
  /** Returns its size in a {@code VkSpecializationInfo}, where a boolean takes four bytes. */
  public int size() {
    int width = Scalars.width(defaultValue.type());
    return width == 1 ? Integer.BYTES : Math.max(1, width / Byte.SIZE);
  }
}
