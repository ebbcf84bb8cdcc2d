package dev.opdef.ir;

import dev.opdef.ir.location.Location;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

  /** How often each op has the block as a successor; null until one does. */
  private @Nullable Map<AbstractOperation, Integer> branches;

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
    Watch.changed(this);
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
    Watch.changed(this);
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

  /** Returns a snapshot of the ops that have this block as a successor, each once, oldest first. */
  public List<Operation> branches() {
    requireNotErased();
    return branches == null ? List.of() : List.copyOf(branches.keySet());
  }

  /** Returns the blocks that hold the {@link #branches}, each as often as it may lead here. */
  public List<Block> predecessors() {
    requireNotErased();
    List<Block> found = new ArrayList<>();
    if (branches != null) {
      branches.forEach(
          (branch, count) -> {
            if (branch.parent != null) {
              found.addAll(Collections.nCopies(count, branch.parent));
            }
          });
    }
    return Collections.unmodifiableList(found);
  }

  /** Returns whether any op has this block as a successor. It takes one step. */
  public boolean hasPredecessor() {
    requireNotErased();
    return branches != null && !branches.isEmpty();
  }

  /** Returns the block that leads here, if just one successor of one op does. It takes one step. */
  public Optional<Block> singlePredecessor() {
    requireNotErased();
    if (branches == null || branches.size() != 1) {
      return Optional.empty();
    }
    Map.Entry<AbstractOperation, Integer> only = branches.entrySet().iterator().next();
    return only.getValue() == 1 ? only.getKey().parentBlock() : Optional.empty();
  }

  void countBranch(AbstractOperation branch, int change) {
    if (branches == null) {
      branches = new LinkedHashMap<>(2);
    }
    int count = branches.getOrDefault(branch, 0) + change;
    if (count == 0) {
      branches.remove(branch);
    } else {
      branches.put(branch, count);
    }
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

  /** Moves this block to just before {@code other}, from wherever it is. */
  public void moveBefore(Block other) {
    other.region().insertBefore(other, this);
  }

  /** Moves this block to just after {@code other}, from wherever it is. */
  public void moveAfter(Block other) {
    other.region().insertBefore(other.next, this);
  }

  private Region region() {
    requireNotErased();
    if (parent == null) {
      throw new IllegalArgumentException("the block is in no region");
    }
    return parent;
  }

  /**
   * Moves {@code op} and all after it into a new block, which follows this one and is returned.
   * This block is left without a terminator.
   *
   * @throws IllegalArgumentException if the op is not in this block, or the block in no region
   */
  public Block splitBefore(Operation op) {
    if (AbstractOperation.blockOf(op) != this) {
      throw new IllegalArgumentException("'" + op.operationName() + "' is in another block");
    }
    Block rest = new Block();
    rest.moveAfter(this);
    for (AbstractOperation moved = (AbstractOperation) op; moved != null; ) {
      AbstractOperation following = moved.next;
      rest.append(moved);
      moved = following;
    }
    return rest;
  }

  /**
   * Moves the ops of {@code source} to the end of this block, as {@link #inlineBefore} does. Erase
   * this block's terminator first.
   */
  public void merge(Block source, List<? extends Value<?>> values) {
    source.dissolveInto(this, null, values);
  }

  /**
   * Moves this block's ops, its terminator too, to just before {@code op}, and erases the block.
   *
   * @param values what takes the place of each argument
   * @throws IllegalArgumentException if the values are not as many as the arguments, one is an
   *     argument itself, or the op lies inside the block
   * @throws IllegalStateException if an op still branches to the block
   */
  public void inlineBefore(Operation op, List<? extends Value<?>> values) {
    dissolveInto(AbstractOperation.blockOf(op), (AbstractOperation) op, values);
  }

  private void dissolveInto(
      Block target, @Nullable AbstractOperation before, List<? extends Value<?>> values) {
    target.requireNotErased();
    if (!branches().isEmpty()) {
      throw new IllegalStateException("an op still branches to the block");
    }
    if (isOrHolds(target)) {
      throw new IllegalArgumentException("a block cannot move into itself");
    }
    if (values.stream().anyMatch(value -> value.isArgument() && value.home() == this)) {
      throw new IllegalArgumentException("an argument of the block cannot replace one");
    }
    Values.replace(arguments, values);
    while (ops.first != null) {
      target.insert(ops.first, before);
    }
    erase();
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
      Watch.changed(op.parent);
      op.parent.remove(op, /* moves= */ true);
    }
    boolean isNew = op.rank == AbstractOperation.NEVER_PLACED;
    ops.add(op, before);
    Watch.inserted(op, isNew);
  }

  void remove(AbstractOperation op, boolean moves) {
    Place.leaveBehind(op, this, moves);
    ops.remove(op);
  }
}
