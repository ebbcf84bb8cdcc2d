package dev.opdef.ir;

/**
 * Hears of each change that is made under a {@link Watch}, by whichever call. It is told in the
 * middle of the change, so it should take notes and change nothing itself.
 */
public interface ChangeListener {
  /**
   * An op has come into a block, alone or with that block. The ops inside it are not told of.
   *
   * @param isNew whether it has stood in no block before
   */
  default void inserted(Operation op, boolean isNew) {}

  /** An op is about to be erased. Each op inside it is told of after it. */
  default void erasing(Operation op) {}

  /** An op has another operand in place of {@code old}, or none. */
  default void operandChanged(Operation user, Value<?> old) {}

  /**
   * Something else about an op changes: an attribute, a successor, the number of operands or a
   * result's type; or its blocks come or go, change their arguments, or lose an op that lives on.
   */
  default void changed(Operation op) {}
}
