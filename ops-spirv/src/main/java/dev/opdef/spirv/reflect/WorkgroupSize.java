package dev.opdef.spirv.reflect;

import java.util.OptionalInt;

/**
 * The size that a device uses. A constant decorated as {@code WorkgroupSize} overrides the modes
 * {@code LocalSize} and {@code LocalSizeId}.
 *
 * @param x along the first axis
 * @param y along the second
 * @param z along the third
 */
public record WorkgroupSize(Axis x, Axis y, Axis z) {
  /**
   * The size along one axis.
   *
   * @param size the number of invocations
   * @param specId the id of the specialization constant that is this size
   */
  public record Axis(long size, OptionalInt specId) {}
}
