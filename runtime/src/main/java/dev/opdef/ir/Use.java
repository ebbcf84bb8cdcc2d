package dev.opdef.ir;

import org.jspecify.annotations.Nullable;

/** One operand of one op: a link in the list of a value's uses. */
public final class Use {
  final AbstractOperation user;
  int index;
  private Value<?> value;
  private @Nullable Use previous;
  @Nullable Use next;

  Use(AbstractOperation user, int index, Value<?> value) {
    this.user = user;
    this.index = index;
    this.value = value;
    link();
  }

  /** Returns the op that has this operand. */
  public Operation user() {
    return user;
  }

  /** Returns the position among the op's operands. */
  public int index() {
    return index;
  }

  /** Returns the value that is used. */
  public Value<?> value() {
    return value;
  }

  /**
   * Uses another value here.
   *
   * @throws IllegalStateException if the op has been erased or given a new list of operands, or the
   *     value has been erased
   */
  public void set(Value<?> replacement) {
    user.requireNotErased();
    replacement.requireNotErased();
    if (!isCurrent()) {
      throw new IllegalStateException("'" + user.operationName() + "' has other operands by now");
    }
    Journal.noteChange(this, replacement);
    Value<?> old = value;
    unlink();
    value = replacement;
    link();
    if (old != replacement) {
      Watch.operandChanged(user, old);
    }
  }

  private boolean isCurrent() {
    return user.hasUse(this);
  }

  private void link() {
    next = value.firstUse;
    if (next != null) {
      next.previous = this;
    }
    value.firstUse = this;
  }

  void unlink() {
    if (previous != null) {
      previous.next = next;
    } else if (value.firstUse == this) {
      value.firstUse = next;
    }
    if (next != null) {
      next.previous = previous;
    }
    previous = null;
    next = null;
  }
}
