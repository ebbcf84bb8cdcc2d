package dev.opdef.ir;

import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.RegionMember;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.spi.OpBehavior;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A place in a block where new ops go. The generated builders, one for each dialect, make their ops
 * through it.
 */
public final class Builder {
  /** Stands for a region's lambda to leave the region with no block, as a declaration has. */
  public static final Consumer<Builder> NO_BODY = unused -> {};

  private final @Nullable Block block;
  private final @Nullable Operation before;
  private final Location location;

  private Builder(@Nullable Block block, @Nullable Operation before, Location location) {
    this.block = block;
    this.before = before;
    this.location = location;
  }

  /** Returns a builder whose ops go in no block: the way to make a top-level module. */
  public static Builder detached() {
    return new Builder(null, null, Location.UNKNOWN);
  }

  /** Returns a builder that appends to {@code block}. */
  public static Builder atEndOf(Block block) {
    return new Builder(block, null, Location.UNKNOWN);
  }

  /** Returns a builder whose ops go before all that are now in {@code block}. */
  public static Builder atStartOf(Block block) {
    return new Builder(block, block.firstOp().orElse(null), Location.UNKNOWN);
  }

  /** Returns a builder whose ops go just before {@code op}, with its location. */
  public static Builder before(Operation op) {
    return new Builder(AbstractOperation.blockOf(op), op, op.location());
  }

  /** Returns a builder whose ops go just after {@code op}, with its location. */
  public static Builder after(Operation op) {
    return new Builder(AbstractOperation.blockOf(op), op.nextOp().orElse(null), op.location());
  }

  /** Returns a builder for the same place whose ops have another location. */
  public Builder at(Location newLocation) {
    return new Builder(block, before, newLocation);
  }

  /**
   * Returns the block that ops go in.
   *
   * @throws IllegalStateException if the builder is detached
   */
  public Block block() {
    if (block == null) {
      throw new IllegalStateException("a detached builder has no block");
    }
    return block;
  }

  /** Returns an argument of the block, whose type must be of the given class. */
  public <T extends Type> Value<T> argument(int index, Class<T> typeClass) {
    return block().argument(index).as(typeClass);
  }

  /** Puts an existing op here, without verifying it. */
  public <O extends Operation> O insert(O op) {
    if (before != null) {
      op.moveBefore(before);
    } else if (block != null) {
      block.append(op);
    }
    return op;
  }

  /** Starts an op with this builder's location. */
  public OperationState state(OpDefinition definition) {
    return new OperationState(definition, location);
  }

  /**
   * Makes an op here, fills its regions with the bodies that {@code state} was given, and verifies
   * it.
   *
   * @throws DiagnosticException if the op is not valid; the IR is then as it was before
   */
  public Operation create(OperationState state) {
    List<RegionMember> regions = state.definition().regions();
    regions.stream().filter(each -> !each.variadic()).forEach(each -> state.region(each.index()));
    Operation op = insert(state.create());
    try {
      if (!state.bodies.isEmpty()) {
        state.definition().behavior().verifyInputs(op, Diagnostics.of(op));
        state.bodies.forEach((index, body) -> fill(op, index, body));
      }
      dev.opdef.ir.internal.verify.Verifier.verifyNew(op);
      return op;
    } catch (RuntimeException e) {
      op.erase();
      throw e;
    }
  }

  private void fill(Operation op, int index, Consumer<Builder> body) {
    OpBehavior behavior = op.definition().behavior();
    Region region = op.regions().get(index);
    Block entry = region.addBlock();
    for (Type type : behavior.entryArguments(op, index)) {
      entry.addArgument(type, location);
    }
    body.accept(new Builder(entry, null, location));
    behavior.ensureTerminator(region, location);
  }
}
