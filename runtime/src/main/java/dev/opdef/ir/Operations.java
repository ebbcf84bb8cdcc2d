package dev.opdef.ir;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Helpers for ops. They are not methods of {@link Operation}, whose names every op's accessors
 * share.
 */
public final class Operations {
  private Operations() {}

  /** Returns whether an op has been {@linkplain Operation#erase erased}, or an op around it. */
  public static boolean isErased(Operation op) {
    return ((AbstractOperation) op).wasErased();
  }

  /**
   * Makes the users of an op's results take other values, and erases the op.
   *
   * @throws IllegalArgumentException if the values are not as many as the results, or the op
   *     defines one of them
   */
  public static void replace(Operation op, List<? extends Value<?>> values) {
    AbstractOperation replaced = (AbstractOperation) op;
    for (Value<?> value : values) {
      Block home = value.home();
      if (value.definingOp == replaced || (home != null && replaced.holds(home))) {
        throw new IllegalArgumentException(value + " cannot replace the op that defines it");
      }
    }
    Values.replace(op.results(), values);
    op.erase();
  }

  /**
   * Visits ops as {@link Operation#walk(Consumer)} does, but lets the action skip and stop.
   *
   * @return the op at which the action has stopped the walk
   */
  public static Optional<Operation> walk(
      Operation root, Function<? super Operation, WalkStep> action) {
    return Optional.ofNullable(Walk.run((AbstractOperation) root, action, null));
  }

  /** Visits ops as {@link Operation#walk(Consumer)} does, but each after the ops inside it. */
  public static void walkPostOrder(Operation root, Consumer<? super Operation> action) {
    Walk.run((AbstractOperation) root, op -> WalkStep.ENTER, action);
  }

  /**
   * Returns whether two ops say the same: they have the same name, attributes, result types,
   * operands and successors, and their regions differ only in the identity of what they define.
   * Locations do not count, nor does the order of a commutative op's first two operands.
   */
  public static boolean areEquivalent(Operation one, Operation other) {
    return Equivalence.holds(one, other);
  }

  /** Returns a number that {@linkplain #areEquivalent equivalent} ops share within one JVM. */
  public static int equivalenceHash(Operation op) {
    return Equivalence.hash(op);
  }
}
