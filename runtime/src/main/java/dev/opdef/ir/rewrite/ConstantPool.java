package dev.opdef.ir.rewrite;

import dev.opdef.dsl.rewrite.KeepsConstants;
import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.dsl.trait.HasParent;
import dev.opdef.dsl.trait.IsolatedFromAbove;
import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Block;
import dev.opdef.ir.Builder;
import dev.opdef.ir.ChangeListener;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.internal.Placeholders;
import dev.opdef.ir.rule.ConditionallyPinned;
import dev.opdef.ir.type.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hoists the constants of one scope to the start of their region, and keeps one of each. */
final class ConstantPool implements ChangeListener {
  /** The constants that lead one region, and the place after them. */
  private record Shelf(Map<Key, Operation> constants, Builder end) {}

  /**
   * What makes two constants equal.
   *
   * @param value the one attribute, or else all of them; the op itself if its data is elided
   */
  private record Key(OpDefinition op, Type type, Object value) {
    static Key of(Operation op) {
      if (Placeholders.areIn(op)) {
        return new Key(op.definition(), op.result(0).type(), op);
      }
      Attribute only =
          op.definition().attributes().size() == 1 && op.extraAttributes().isEmpty()
              ? ((AbstractOperation) op).storedAttribute(0)
              : null;
      return new Key(
          op.definition(),
          op.result(0).type(),
          only != null ? only : List.of(op.properties(), op.extraAttributes()));
    }

    // Those that a record is given are slow to link.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key that
          && op == that.op
          && type.equals(that.type)
          && value.equals(that.value);
    }

    @Override
    public int hashCode() {
      return 31 * type.hashCode() + value.hashCode();
    }
  }

  private final Operation root;
  private final Worklist worklist;
  private final Map<Region, Shelf> shelves = new HashMap<>();

  ConstantPool(Operation root, Worklist worklist) {
    this.root = root;
    this.worklist = worklist;
  }

  /** Replaces a constant by an equal one, or else hoists it. */
  void settle(Operation constant) {
    Region home = homeOf(constant);
    if (home == null) {
      return;
    }
    Shelf shelf = shelves.get(home);
    if (shelf == null || !isOpen(shelf, home)) {
      shelf = new Shelf(new HashMap<>(), startOf(home.entry()));
      shelves.put(home, shelf);
    }
    Key key = Key.of(constant);
    Operation equal = shelf.constants().get(key);
    if (equal == constant) {
      return;
    }
    // A rule may have moved or edited the one that was there.
    if (equal != null && isIn(home.entry(), equal) && key.equals(Key.of(equal))) {
      constant.result(0).replaceAllUsesWith(equal.result(0));
      constant.erase();
      return;
    }
    shelf.constants().put(key, constant);
    worklist.setDeaf(true);
    shelf.end().insert(constant);
    worklist.setDeaf(false);
  }

  private static boolean isOpen(Shelf shelf, Region home) {
    return shelf.end().block() == home.entry();
  }

  private static boolean isIn(Block block, Operation op) {
    return AbstractOperation.blockHolding((AbstractOperation) op) == block;
  }

  /** Returns the region that a constant should lead, or null if it must stay where it is. */
  private @Nullable Region homeOf(Operation constant) {
    if (constant.operandCount() > 0
        || constant.resultCount() != 1
        || !constant.regions().isEmpty()) {
      return null;
    }
    Region region = constant.parentBlock().flatMap(Block::parentRegion).orElse(null);
    while (region != null && !keepsConstants(region) && !constant.has(HasParent.class)) {
      region =
          region
              .parentOp()
              .flatMap(Operation::parentBlock)
              .flatMap(Block::parentRegion)
              .orElse(null);
    }
    return region;
  }

  /** An unregistered op might be isolated. */
  private boolean keepsConstants(Region region) {
    Operation owner = region.parentOp().orElseThrow();
    return owner == root
        || !owner.definition().isRegistered()
        || owner.has(KeepsConstants.class)
        || owner.has(IsolatedFromAbove.class);
  }

  /** Pinned ops without operands, such as a label, keep the lead. */
  private static Builder startOf(Block entry) {
    Operation leader = null;
    Operation op = entry.firstOp().orElse(null);
    while (op != null
        && op.operandCount() + op.regions().size() == 0
        && op.nextOp().isPresent()
        && ConditionallyPinned.holdsFor(op)) {
      leader = op;
      op = op.nextOp().orElse(null);
    }
    return leader == null ? Builder.atStartOf(entry) : Builder.after(leader);
  }

  /** Lets go of the data of a constant, of which a chain of folds makes many. */
  @Override
  public void erasing(Operation op) {
    if (op.operandCount() == 0 && op.has(ConstantLike.class)) {
      Shelf shelf = shelves.get(homeOf(op));
      if (shelf != null) {
        shelf.constants().remove(Key.of(op), op);
      }
    }
  }
}
