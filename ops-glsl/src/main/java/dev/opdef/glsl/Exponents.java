package dev.opdef.glsl;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.rule.Components;

/** The rule for the exponents that a float is split into. */
final class Exponents {
  private Exponents() {}

  /** Checks that there is a 32-bit integer for each component of {@code floats}. */
  static void require(String role, Type exponents, Type floats, Diagnostics out) {
    Type expected = Components.like(floats, IntegerType.I32);
    out.require(
        Components.matchUpToSign(exponents, expected),
        "%s must be a 32-bit integer for each component, such as '%s', but is '%s'",
        role,
        expected,
        exponents);
  }
}
