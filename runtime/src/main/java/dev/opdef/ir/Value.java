package dev.opdef.ir;

import dev.opdef.ir.location.Location;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An SSA value: the result of an op or the argument of a block. It knows its uses.
 *
 * @param <T> the class of its type
 */
public final class Value<T extends Type> {
  /** The index of an argument that has been erased. */
  static final int ERASED = -1;

  private Type type;
  final @Nullable AbstractOperation definingOp;
  private final @Nullable Block definingBlock;
  int index;
  @Nullable Use firstUse;

  Value(
      Type type, @Nullable AbstractOperation definingOp, @Nullable Block definingBlock, int index) {
    this.type = Objects.requireNonNull(type);
    this.definingOp = definingOp;
    this.definingBlock = definingBlock;
    this.index = index;
  }

  /** Returns a stand-in for a value that is defined later, and then takes over its uses. */
  public static <T extends Type> Value<T> placeholder(T type) {
    return new Value<>(type, null, null, 0);
  }

  /** Returns the type. */
  @SuppressWarnings("unchecked") // A Value<T> is handed out only once its type is known to be a T.
  public T type() {
    return (T) type;
  }

  /** Changes the type. The users are not verified again. */
  public void setType(T newType) {
    requireNotErased();
    Type old = type;
    type = Objects.requireNonNull(newType);
    if (definingOp != null && !old.equals(type)) {
      Watch.changed(definingOp);
    } else if (definingBlock != null && !old.equals(type)) {
      Watch.changed(definingBlock);
    }
  }

  /**
   * Returns this value, seen as having a type of the given class.
   *
   * @throws IllegalArgumentException if its type is of another class
   */
  @SuppressWarnings("unchecked") // Checked just above the cast.
  public <U extends Type> Value<U> as(Class<U> typeClass) {
    if (!typeClass.isInstance(type)) {
      throw new IllegalArgumentException("'" + type + "' is not a " + typeClass.getSimpleName());
    }
    return (Value<U>) this;
  }

  /** Returns the op whose result this is; empty for a block's argument. */
  public Optional<Operation> definingOp() {
    return Optional.ofNullable(definingOp);
  }

  /** Returns the op whose result this is, if it is of the given kind. */
  public <O> Optional<O> definingOp(Class<O> kind) {
    return kind.isInstance(definingOp) ? Optional.of(kind.cast(definingOp)) : Optional.empty();
  }

  /** Returns whether this is a block's argument. */
  public boolean isArgument() {
    return definingBlock != null;
  }

  /** Returns the block that holds the definition. */
  public Optional<Block> parentBlock() {
    return Optional.ofNullable(home());
  }

  @Nullable Block home() {
    if (definingOp != null) {
      return definingOp.parent;
    }
    return isErased() ? null : definingBlock;
  }

  /**
   * Returns whether the op, the argument or the block that defines the value has been erased. To
   * change the value, or make it an operand, then throws an {@link IllegalStateException}.
   */
  public boolean isErased() {
    if (definingOp != null) {
      return definingOp.wasErased();
    }
    return definingBlock != null && (index == ERASED || definingBlock.erased);
  }

  void requireNotErased() {
    if (isErased()) {
      throw new IllegalStateException("cannot use " + this);
    }
  }

  /** Returns the position among the op's results or the block's arguments. */
  public int index() {
    requireNotErased();
    return index;
  }

  /** Returns where the value is defined. */
  public Location location() {
    requireNotErased();
    if (definingOp != null) {
      return definingOp.location();
    }
    return definingBlock != null ? definingBlock.argumentLocation(index) : Location.UNKNOWN;
  }

  /** Returns whether any op uses the value. */
  public boolean isUsed() {
    return firstUse != null;
  }

  /** Returns whether the value is exactly one operand of one op. It takes one step. */
  public boolean hasOneUse() {
    return firstUse != null && firstUse.next == null;
  }

  /** Returns a snapshot of the uses, oldest first. */
  public List<Use> uses() {
    List<Use> uses = new ArrayList<>();
    for (Use use = firstUse; use != null; use = use.next) {
      uses.add(use);
    }
    Collections.reverse(uses);
    return Collections.unmodifiableList(uses);
  }

  /** Returns the ops that use the value, each once. */
  public List<Operation> users() {
    return uses().stream().map(Use::user).distinct().toList();
  }

  /** Makes every user take {@code replacement} instead. */
  public void replaceAllUsesWith(Value<?> replacement) {
    replacement.requireNotErased();
    if (hasOneUse()) {
      Objects.requireNonNull(firstUse).set(replacement);
      return;
    }
    for (Use use : uses()) {
      use.set(replacement);
    }
  }

  @Override
  public String toString() {
    return (isErased() ? "the erased " : "") + origin() + " : " + type;
  }

  private String origin() {
    if (definingOp != null) {
      return "result #" + index + " of " + definingOp.operationName();
    }
    if (definingBlock == null) {
      return "placeholder";
    }
    return index == ERASED ? "argument" : "argument #" + index;
  }
}
