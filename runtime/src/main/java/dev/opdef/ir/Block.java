package dev.opdef.ir;

import dev.opdef.ir.location.Location;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A sequence of ops, with the arguments that it is entered with. */
public final class Block implements Iterable<Operation> {
  private final List<Value<?>> arguments = new ArrayList<>();
  private final List<Location> argumentLocations = new ArrayList<>();
  private @Nullable AbstractOperation first;
  private @Nullable AbstractOperation last;
  private int size;
  private boolean numbered = true;
  @Nullable Region parent;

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
    return Collections.unmodifiableList(arguments);
  }

  /** Returns one argument. */
  public Value<?> argument(int index) {
    return arguments.get(index);
  }

  /** Returns the types of the arguments. */
  public List<Type> argumentTypes() {
    return Values.typesOf(arguments);
  }

  /** Appends an argument. */
  public <T extends Type> Value<T> addArgument(T type) {
    return addArgument(type, Location.UNKNOWN);
  }

  /** Appends an argument that is defined at {@code location}. */
  public <T extends Type> Value<T> addArgument(T type, Location location) {
    Value<T> argument = new Value<>(type, null, this, arguments.size());
    arguments.add(argument);
    argumentLocations.add(location);
    return argument;
  }

  /** Changes where an argument is said to be defined. */
  public void setArgumentLocation(int index, Location location) {
    argumentLocations.set(index, location);
  }

  Location argumentLocation(int index) {
    return argumentLocations.get(index);
  }

  /**
   * Removes an argument.
   *
   * @throws IllegalStateException if it is still used
   */
  public void eraseArgument(int index) {
    if (arguments.get(index).isUsed()) {
      throw new IllegalStateException("argument #" + index + " is still used");
    }
    arguments.remove(index);
    argumentLocations.remove(index);
    for (int i = index; i < arguments.size(); i++) {
      arguments.get(i).index = i;
    }
  }

  /** Returns whether the block holds no op. */
  public boolean isEmpty() {
    return first == null;
  }

  /** Returns the number of ops. */
  public int size() {
    return size;
  }

  /** Returns the first op. */
  public Optional<Operation> firstOp() {
    return Optional.ofNullable(first);
  }

  /** Returns the last op. */
  public Optional<Operation> lastOp() {
    return Optional.ofNullable(last);
  }

  /** Returns a snapshot of the ops. */
  public List<Operation> operations() {
    return operations(Operation.class);
  }

  /** Returns a snapshot of the ops of one kind that stand directly in the block. */
  public <O> List<O> operations(Class<O> kind) {
    List<O> found = new ArrayList<>();
    for (AbstractOperation op = first; op != null; op = op.next) {
      if (kind.isInstance(op)) {
        found.add(kind.cast(op));
      }
    }
    return Collections.unmodifiableList(found);
  }

  /** Returns the blocks that the last op may branch to. */
  public List<Block> successors() {
    return last == null ? List.of() : last.successors();
  }

  /** Goes through the ops in order. The op just returned may be moved or erased. */
  @Override
  public Iterator<Operation> iterator() {
    return new Iterator<>() {
      private @Nullable AbstractOperation upcoming = first;

      @Override
      public boolean hasNext() {
        return upcoming != null;
      }

      @Override
      public Operation next() {
        AbstractOperation current = upcoming;
        if (current == null) {
          throw new NoSuchElementException();
        }
        upcoming = current.next;
        return current;
      }
    };
  }

  /** Moves {@code op} to the end of this block, from wherever it is. */
  public void append(Operation op) {
    insert((AbstractOperation) op, null);
  }

  /** Moves {@code op} to the start of this block, from wherever it is. */
  public void prepend(Operation op) {
    insert((AbstractOperation) op, first);
  }

  void insert(AbstractOperation op, @Nullable AbstractOperation before) {
    if (op == before) {
      return;
    }
    if (op.holds(this)) {
      throw new IllegalArgumentException("'" + op.operationName() + "' cannot move into itself");
    }
    op.detach();
    AbstractOperation after = before == null ? last : before.previous;
    op.parent = this;
    join(after, op);
    join(op, before);
    op.order = after == null ? 0 : after.order + 1;
    numbered &= before == null;
    size++;
  }

  void remove(AbstractOperation op) {
    join(op.previous, op.next);
    op.parent = null;
    op.previous = null;
    op.next = null;
    size--;
  }

  private void join(@Nullable AbstractOperation left, @Nullable AbstractOperation right) {
    if (left == null) {
      first = right;
    } else {
      left.next = right;
    }
    if (right == null) {
      last = left;
    } else {
      right.previous = left;
    }
  }

  /** Appending keeps the ops numbered; any other insertion leaves that until it is asked for. */
  void ensureNumbered() {
    if (!numbered) {
      int order = 0;
      for (AbstractOperation op = first; op != null; op = op.next) {
        op.order = order++;
      }
      numbered = true;
    }
  }
}
