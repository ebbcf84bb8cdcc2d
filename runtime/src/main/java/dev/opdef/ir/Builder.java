package dev.opdef.ir;

import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.RegionMember;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.internal.catalog.Refinements;
import dev.opdef.ir.internal.verify.Verifier;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.spi.OpBehavior;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A place in a block where new ops go. The generated builders, one for each dialect, make their ops
 * through it.
 *
 * <p>A place outlives the ops around it. That of {@link #before} goes with its op when that is
 * moved, and so does that of {@link #after} until an op is put there. Otherwise a place stays where
 * it is while ops are moved, detached or erased.
 */
public final class Builder {
  /** Stands for a region's lambda to leave the region with no block, as a declaration has. */
  public static final Consumer<Builder> NO_BODY = unused -> {};

  private final @Nullable Place place;
  private final Location location;

  private Builder(@Nullable Place place, Location location) {
    this.place = place;
    this.location = location;
  }

  /** Returns a builder whose ops go in no block: the way to make a top-level module. */
  public static Builder detached() {
    return new Builder(null, Location.UNKNOWN);
  }

  /** Returns a builder that appends to {@code block}. */
  public static Builder atEndOf(Block block) {
    block.requireNotErased();
    return new Builder(Place.atEndOf(block), Location.UNKNOWN);
  }

  /** Returns a builder whose ops go before all that are now in {@code block}. */
  public static Builder atStartOf(Block block) {
    block.requireNotErased();
    return new Builder(Place.atStartOf(block), Location.UNKNOWN);
  }

  /** Returns a builder whose ops go just before {@code op}, with its location. */
  public static Builder before(Operation op) {
    return new Builder(Place.before(placed(op)), op.location());
  }

  /** Returns a builder whose ops go just after {@code op}, with its location. */
  public static Builder after(Operation op) {
    return new Builder(Place.after(placed(op)), op.location());
  }

  private static AbstractOperation placed(Operation op) {
    AbstractOperation.blockOf(op);
    return (AbstractOperation) op;
  }

  /** Returns a builder for the same place whose ops have another location. */
  public Builder at(Location newLocation) {
    return new Builder(place, Objects.requireNonNull(newLocation));
  }

  /**
   * Returns the block that ops go in.
   *
   * @throws IllegalStateException if the builder is detached
   */
  public Block block() {
    if (place == null) {
      throw new IllegalStateException("a detached builder has no block");
    }
    return place.block();
  }

  /** Returns an argument of the block, whose type must be of the given class. */
  public <T extends Type> Value<T> argument(int index, Class<T> typeClass) {
    return block().argument(index).as(typeClass);
  }

  /** Puts an existing op here, without verifying it. */
  public <O extends Operation> O insert(O op) {
    ((AbstractOperation) op).requireNotErased();
    if (place != null) {
      place.insert((AbstractOperation) op);
    }
    return op;
  }

  /** Starts an op with this builder's location. */
  public OperationState state(OpDefinition definition) {
    return new OperationState(definition, location);
  }

  /**
   * Starts an op of a standard dialect, or the installed op that extends it under the same name.
   *
   * @hidden
   */
  public OperationState standardState(OpDefinition definition) {
    return state(Refinements.of(definition));
  }

  /**
   * Makes an op here, fills its regions with the bodies that {@code state} was given, and verifies
   * it.
   *
   * @throws DiagnosticException if the op is not valid. It is then erased, as it is if a body
   *     throws, and the ops, blocks and uses that the bodies took into it are back where they were.
   */
  public Operation create(OperationState state) {
    List<RegionMember> regions = state.definition().regions();
    regions.stream().filter(each -> !each.variadic()).forEach(each -> state.region(each.index()));
    AbstractOperation op = (AbstractOperation) state.create();
    Journal journal = new Journal();
    boolean accepted = false;
    try {
      insert(op);
      if (!state.bodies.isEmpty()) {
        state.definition().behavior().verifyInputs(op, Diagnostics.of(op));
        keep(journal, state);
        state.bodies.forEach((index, body) -> fill(op, index, body));
      }
      Verifier.verifyNew(op);
      accepted = true;
      return op;
    } finally {
      keep(null, state);
      if (!accepted) {
        journal.undo();
        state.withdraw(op);
      }
    }
  }

  private static void keep(@Nullable Journal journal, OperationState state) {
    state.regions().forEach(region -> region.journal = journal);
  }

  private void fill(Operation op, int index, Consumer<Builder> body) {
    OpBehavior behavior = op.definition().behavior();
    Region region = op.regions().get(index);
    Block entry = region.addBlock();
    for (Type type : behavior.entryArguments(op, index)) {
      entry.addArgument(type, location);
    }
    body.accept(new Builder(Place.atEndOf(entry), location));
    behavior.ensureTerminator(region, location);
  }
}
