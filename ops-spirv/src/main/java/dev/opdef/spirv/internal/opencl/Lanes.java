package dev.opdef.spirv.internal.opencl;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.rule.Components;
import java.util.List;

/** Rules on how many components a value has. A scalar has one. */
public final class Lanes {
  private Lanes() {}

  /** Checks that a type has one of some numbers of components. */
  public static void requireCount(Type type, Diagnostics out, Integer... allowed) {
    out.require(
        List.of(allowed).contains((int) Components.countOf(type)),
        "needs a number of components among %s, but got '%s'",
        List.of(allowed),
        type);
  }

  /** Checks that there is an integer for each number. */
  public static void requireSameCount(Type integers, Type numbers, Diagnostics out) {
    out.require(
        Components.haveSameShape(integers, numbers),
        "needs an integer for each component of '%s', but got '%s'",
        numbers,
        integers);
  }

  /** Checks that there is an integer for each number, and as wide as that. */
  public static void requireSameCountAndWidth(Type integers, Type numbers, Diagnostics out) {
    requireSameCount(integers, numbers, out);
    out.require(
        Components.widthOf(integers) == Components.widthOf(numbers),
        "needs integers as wide as the components of '%s', but got '%s'",
        numbers,
        integers);
  }
}
