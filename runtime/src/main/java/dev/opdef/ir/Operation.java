package dev.opdef.ir;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.location.Location;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * An op in a piece of IR. Each declared op is an interface that extends this one and adds typed
 * accessors; what is here works for ops of any dialect.
 *
 * <p>One piece of IR belongs to one thread at a time. Changes are not verified as they are made:
 * call {@link #verify} when they are complete. A call that throws has changed nothing.
 */
public interface Operation {
  /** Returns what the op was declared as. */
  OpDefinition definition();

  /** Returns the full name, such as {@code func.return}. */
  default String operationName() {
    return definition().name();
  }

  /** Returns whether the op has a trait, directly or through a family or another trait. */
  default boolean has(Class<? extends Annotation> trait) {
    return definition().has(trait);
  }

  /** Returns where the op comes from. */
  Location location();

  /** Changes where the op is said to come from. */
  void setLocation(Location location);

  /** Returns the number of operands. */
  int operandCount();

  /** Returns one operand. */
  Value<?> operand(int index);

  /** Returns a snapshot of all operands. */
  List<Value<?>> operands();

  /** Replaces one operand. */
  void setOperand(int index, Value<?> value);

  /**
   * Replaces the operands of one declared member, whose number may change. The sizes of any groups
   * stay as they are; the dialect's setter changes both.
   *
   * @throws IllegalArgumentException if there is no such member, or it cannot hold that many
   */
  void setOperands(String member, List<? extends Value<?>> values);

  /** Returns the number of results. */
  int resultCount();

  /** Returns one result. */
  Value<?> result(int index);

  /** Returns all results. */
  List<Value<?>> results();

  /** Returns the regions. */
  List<Region> regions();

  /** Returns the blocks that the op may branch to. */
  List<Block> successors();

  /** Replaces one successor. */
  void setSuccessor(int index, Block block);

  /** Returns a declared or an extra attribute. */
  Optional<Attribute> attribute(String name);

  /** Sets the declared attribute of that name, or else an extra one. */
  void setAttribute(String name, Attribute value);

  /** Removes a declared or an extra attribute, if the op has it. */
  void removeAttribute(String name);

  /** Returns the declared attributes that are present, as the generic form shows them. */
  DictionaryAttribute properties();

  /** Returns the attributes that the declaration does not name. */
  DictionaryAttribute extraAttributes();

  /** Returns the block that holds the op. */
  Optional<Block> parentBlock();

  /** Returns the op whose region holds this one. */
  Optional<Operation> parentOp();

  /** Returns the nearest op around this one that is of the given kind. */
  default <O> Optional<O> enclosing(Class<O> kind) {
    Optional<Operation> around = parentOp();
    while (around.isPresent() && !kind.isInstance(around.get())) {
      around = around.get().parentOp();
    }
    return around.map(kind::cast);
  }

  /** Returns the op after this one in its block. */
  Optional<Operation> nextOp();

  /** Returns the op before this one in its block. */
  Optional<Operation> previousOp();

  /** Returns whether this op stands before {@code other} in the same block. */
  boolean isBeforeInBlock(Operation other);

  /**
   * Visits this op and then all ops inside it, in the order of the text. The action may erase or
   * move ops. Of each block it gets the ops that were there when the walk entered it, and still
   * are.
   */
  default void walk(Consumer<? super Operation> action) {
    Walk.run((AbstractOperation) this, action);
  }

  /** Visits, as {@link #walk(Consumer)} does, the ops of one op interface or family. */
  default <O> void walk(Class<O> kind, Consumer<? super O> action) {
    walk(
        op -> {
          if (kind.isInstance(op)) {
            action.accept(kind.cast(op));
          }
        });
  }

  /** Visits, as {@link #walk(Consumer)} does, the ops that have a trait. */
  default void walkTrait(Class<? extends Annotation> trait, Consumer<? super Operation> action) {
    walk(
        op -> {
          if (op.has(trait)) {
            action.accept(op);
          }
        });
  }

  /** Moves this op to just before {@code other}. */
  void moveBefore(Operation other);

  /** Moves this op to just after {@code other}. */
  void moveAfter(Operation other);

  /** Takes the op out of its block, intact, so that it can be put elsewhere. */
  void detach();

  /**
   * Removes the op for good, with all that is inside it. An {@linkplain Operations#isErased erased}
   * op still tells its definition and location, and that it has no parent; any other use of it
   * throws an {@link IllegalStateException}.
   *
   * @throws IllegalStateException if another op still uses one of its results
   */
  void erase();

  /** Returns a deep copy that is in no block. It uses the same values from outside. */
  default Operation copy() {
    return new ValueMap().copy(this);
  }

  /** Verifies this op and all inside it, and returns the errors: none if all is well. */
  default List<Diagnostic> verify() {
    return dev.opdef.ir.internal.verify.Verifier.verify(this);
  }
}
