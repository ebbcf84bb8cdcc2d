package dev.opdef.spirv.internal.binary;

import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.availability.Condition;
import dev.opdef.spirv.rule.Components;

/** The width of NVIDIA's bindless handles, which is one for a whole module. */
public final class HandleWidths {
  /** The rule that {@link Differs} tests. */
  public static final String RULE =
      "a handle has 64 bits, or 32 if the module has " + Layout.HANDLE_WIDTH + " = 32";

  private HandleWidths() {}

  /** Holds for a conversion to or from a handle of another width than its module's. */
  public record Differs() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      // Of the two types, the one that is no handle has no bits.
      long bits = bitsOf(op.operand(0).type()) + bitsOf(op.result(0).type());
      return bits != of(op.enclosing(SpirvModuleOp.class).orElseThrow());
    }

    private static long bitsOf(Type type) {
      return Components.countOf(type) * Components.widthOf(type);
    }
  }

  /** Returns the width in a module, or throws an error if it names one that cannot be. */
  public static int of(SpirvModuleOp module) {
    Attribute given = module.attribute(Layout.HANDLE_WIDTH).orElse(null);
    if (given == null) {
      return Layout.USUAL_HANDLE_WIDTH;
    }
    if (given instanceof IntegerAttribute width
        && width.fitsLong()
        && (width.longValue() == Integer.SIZE || width.longValue() == Long.SIZE)) {
      return (int) width.longValue();
    }
    throw Diagnostics.of(module)
        .error("needs 32 or 64 as '" + Layout.HANDLE_WIDTH + "', but has " + given);
  }
}
