package dev.opdef.glsl;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.rule.Components;

/** The rule for the exponents that a float is split into. */
final class Exponents {
  private Exponents() {}

  /**
   * Checks that there is a 32-bit integer for each component of {@code floats}, or a 16-bit one as
   * AMD allows.
   */
  static void require(String role, Type exponents, Type floats, Diagnostics out) {
    Type expected = Components.like(floats, IntegerType.I32);
    out.require(
        Components.matchUpToSign(exponents, expected)
            || Components.matchUpToSign(exponents, Components.like(floats, IntegerType.I16)),
        "%s must be a 32-bit integer for each component, such as '%s', but is '%s'",
        role,
        expected,
        exponents);
  }
}
