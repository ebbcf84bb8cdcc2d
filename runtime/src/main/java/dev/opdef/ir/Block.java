package dev.opdef.ir;

import dev.opdef.ir.location.Location;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A sequence of ops, with the arguments that it is entered with. */
public final class Block extends Link<Block> implements Iterable<Operation> {
  private final List<Value<?>> arguments = new ArrayList<>();
  private final List<Location> argumentLocations = new ArrayList<>();
  final OpChain ops = new OpChain(this);

  @Nullable Region parent;

  /** The place of the builders that point to the start. */
  @Nullable Place start;

  /** How often ops have the block as a successor. */
  int branchesHere;

  boolean erased;

  volatile @Nullable SymbolIndex symbols;

  /** Makes an empty block that is in no region yet. */
  public Block() {}

  /** Returns the region that holds the block. */
  public Optional<Region> parentRegion() {
    return Optional.ofNullable(parent);
  }

  /** Returns the op whose region holds the block. */
  public Optional<Operation> parentOp() {
    return parent == null ? Optional.empty() : parent.parentOp();
  }

  /** Returns a view of the arguments. */
  public List<Value<?>> arguments() {
    requireNotErased();
    return Collections.unmodifiableList(arguments);
  }

  /** Returns one argument. */
  public Value<?> argument(int index) {
    requireNotErased();
    return arguments.get(index);
  }

  /** Returns the types of the arguments. */
  public List<Type> argumentTypes() {
    requireNotErased();
    return Values.typesOf(arguments);
  }

  /** Appends an argument. */
  public <T extends Type> Value<T> addArgument(T type) {
    return addArgument(type, Location.UNKNOWN);
  }

  /** Appends an argument that is defined at {@code location}. */
  public <T extends Type> Value<T> addArgument(T type, Location location) {
    requireNotErased();
    Objects.requireNonNull(location);
    Value<T> argument = new Value<>(type, null, this, arguments.size());
    arguments.add(argument);
    argumentLocations.add(location);
    return argument;
  }

  /** Changes where an argument is said to be defined. */
  public void setArgumentLocation(int index, Location location) {
    requireNotErased();
    argumentLocations.set(index, Objects.requireNonNull(location));
  }

  Location argumentLocation(int index) {
    return argumentLocations.get(index);
  }

  /**
   * Removes an argument for good.
   *
   * @throws IllegalStateException if it is still used
   */
  public void eraseArgument(int index) {
    if (argument(index).isUsed()) {
      throw new IllegalStateException("argument #" + index + " is still used");
    }
    arguments.remove(index).index = Value.ERASED;
    argumentLocations.remove(index);
    for (int i = index; i < arguments.size(); i++) {
      arguments.get(i).index = i;
    }
  }

  /** Returns whether the block holds no op. */
  public boolean isEmpty() {
    requireNotErased();
    return ops.size == 0;
  }

  /** Returns the number of ops. */
  public int size() {
    requireNotErased();
    return ops.size;
  }

  /** Returns the first op. */
  public Optional<Operation> firstOp() {
    requireNotErased();
    return Optional.ofNullable(ops.first);
  }

  /** Returns the last op. */
  public Optional<Operation> lastOp() {
    requireNotErased();
    return Optional.ofNullable(ops.last);
  }

  /** Returns a snapshot of the ops. */
  public List<Operation> operations() {
    return operations(Operation.class);
  }

  /** Returns a snapshot of the ops of one kind that stand directly in the block. */
  public <O> List<O> operations(Class<O> kind) {
    requireNotErased();
    List<O> found = new ArrayList<>();
    for (AbstractOperation op = ops.first; op != null; op = op.next) {
      if (kind.isInstance(op)) {
        found.add(kind.cast(op));
      }
    }
    return Collections.unmodifiableList(found);
  }

  /** Returns the blocks that the last op may branch to. */
  public List<Block> successors() {
    requireNotErased();
    return ops.last == null ? List.of() : ops.last.successors();
  }

  /**
   * Goes through the ops that are in the block now, in this order. Any op may be added, moved or
   * erased meanwhile: one that has left the block is passed over, and none comes twice.
   */
  @Override
  @SuppressWarnings("unchecked") // The iterator only hands ops out.
  public Iterator<Operation> iterator() {
    requireNotErased();
    return (Iterator<Operation>) (Iterator<?>) ops.survivors();
  }

  /** Moves {@code op} to the end of this block, from wherever it is. */
  public void append(Operation op) {
    insert((AbstractOperation) op, null);
  }

  /** Moves {@code op} to the start of this block, from wherever it is. */
  public void prepend(Operation op) {
    insert((AbstractOperation) op, ops.first);
  }

  /**
   * Removes the block for good, with its arguments and ops.
   *
   * @throws IllegalStateException if an op outside it uses one of their values, or branches to it
   */
  public void erase() {
    Eraser.erase(this);
  }

  /**
   * Returns whether the block, or an op around it, has been erased. It then has no parent, and any
   * other use of it throws an {@link IllegalStateException}.
   */
  public boolean isErased() {
    return erased;
  }

  void requireNotErased() {
    if (erased) {
      throw new IllegalStateException("this block has been erased");
    }
  }

  /** Returns whether {@code other} is this block, or lies inside it at any depth. */
  boolean isOrHolds(@Nullable Block other) {
    Block block = other;
    while (block != null && block != this) {
      block = block.parent == null ? null : block.parent.blockAround();
    }
    return block != null;
  }

  void insert(AbstractOperation op, @Nullable AbstractOperation before) {
    requireNotErased();
    op.requireNotErased();
    if (op == before || (op.parent == this && op.next == before)) {
      return;
    }
    if (op.holds(this)) {
      throw new IllegalArgumentException("'" + op.operationName() + "' cannot move into itself");
    }
    Journal.noteMove(op, this);
    if (op.parent != null) {
      op.parent.remove(op, /* moves= */ true);
    }
    ops.add(op, before);
  }

  void remove(AbstractOperation op, boolean moves) {
    Place.leaveBehind(op, this, moves);
    ops.remove(op);
  }
}
