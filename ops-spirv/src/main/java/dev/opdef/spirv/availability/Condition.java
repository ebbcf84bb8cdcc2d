package dev.opdef.spirv.availability;

import dev.opdef.ir.Operation;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvModuleOp;

/**
 * When a requirement applies. A condition is a public record without components that implements one
 * of the three kinds. {@code @Constraint} on it gives its words in the reference.
 */
public sealed interface Condition {
  /** About an op. For a type or an enum's case, that is the op which is being written. */
  non-sealed interface OfOp extends Condition {
    /** Returns whether it holds for a valid op. */
    boolean holdsFor(Operation op);
  }

  /** About a type. It holds for an op if it does for one of its operands or results. */
  non-sealed interface OfType extends Condition {
    /** Returns whether it holds. */
    boolean holdsFor(Type type);
  }

  /** About the whole module, so it is asked only once. */
  non-sealed interface OfModule extends Condition {
    /** Returns whether it holds for a valid module. */
    boolean holdsFor(SpirvModuleOp module);
  }

  /** Holds everywhere. */
  record Always() implements OfModule {
    @Override
    public boolean holdsFor(SpirvModuleOp module) {
      return true;
    }
  }
}
