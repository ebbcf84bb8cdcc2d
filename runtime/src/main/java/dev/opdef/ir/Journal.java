package dev.opdef.ir;

import dev.opdef.ir.definition.ValueMember;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the lambdas of one {@link Builder#create} have taken into the new op from the IR around it.
 * If the op is refused, it is all given back before the op is erased.
 */
final class Journal {
  private final Deque<Runnable> undoings = new ArrayDeque<>();

  /** Notes that an op is about to move into a block. */
  static void noteMove(AbstractOperation op, Block target) {
    if (op.rank != AbstractOperation.NEVER_PLACED && isKeptFor(target.parent)) {
      Block home = op.parent;
      AbstractOperation previous = op.previous;
      AbstractOperation next = op.next;
      note(target.parent, () -> moveBack(op, home, previous, next));
    }
  }

  /** Notes that a block is about to move into a region. */
  static void noteMove(Block block, Region target) {
    if ((block.parent != null || !block.isEmpty()) && isKeptFor(target)) {
      Region home = block.parent;
      Block next = block.next;
      note(target, () -> moveBack(block, home, next));
    }
  }

  /** Notes that an operand is about to become another value. */
  static void noteChange(Use use, Value<?> replacement) {
    Block home = replacement.home();
    if (home != null && isKeptFor(home.parent)) {
      Value<?> old = use.value();
      Operation user = use.user();
      int index = use.index();
      note(home.parent, () -> changeBack(user, index, replacement, old));
    }
  }

  /** Notes that a member is about to get other values, after which the op has {@code operands}. */
  static void noteChange(AbstractOperation op, ValueMember member, List<Value<?>> operands) {
    Set<Block> homes = new HashSet<>();
    for (Value<?> operand : operands) {
      Block home = operand.home();
      if (home != null && homes.add(home) && isKeptFor(home.parent)) {
        List<Value<?>> old = List.copyOf(member.values(op));
        note(home.parent, () -> changeBack(op, member, old));
      }
    }
  }

  void undo() {
    while (!undoings.isEmpty()) {
      undoings.pop().run();
    }
  }

  private static boolean isKeptFor(@Nullable Region innermost) {
    Region region = innermost;
    while (region != null && region.journal == null) {
      region = region.regionAround();
    }
    return region != null;
  }

  /** The op around may be refused after one inside it was accepted, so each call keeps a note. */
  private static void note(@Nullable Region innermost, Runnable undoing) {
    for (Region region = innermost; region != null; region = region.regionAround()) {
      if (region.journal != null) {
        region.journal.undoings.push(undoing);
      }
    }
  }

  private static void moveBack(
      AbstractOperation op,
      @Nullable Block home,
      @Nullable AbstractOperation previous,
      @Nullable AbstractOperation next) {
    if (op.wasErased() || (home != null && (home.erased || op.holds(home)))) {
      return;
    }
    if (home == null) {
      op.detach();
    } else if (previous != null && previous.parent == home) {
      home.insert(op, previous.next);
    } else if (previous != null && (next == null || next.parent == home)) {
      home.insert(op, next);
    } else {
      home.prepend(op);
    }
  }

  private static void moveBack(Block block, @Nullable Region home, @Nullable Block next) {
    if (block.erased || (home != null && !home.canTake(block))) {
      return;
    }
    if (home == null) {
      block.parentRegion().ifPresent(region -> region.remove(block));
    } else {
      home.insertBefore(next != null && next.parent == home ? next : null, block);
    }
  }

  private static void changeBack(Operation user, int index, Value<?> replacement, Value<?> old) {
    if (!Operations.isErased(user)
        && !old.isErased()
        && index < user.operandCount()
        && user.operand(index) == replacement) {
      user.setOperand(index, old);
    }
  }

  private static void changeBack(AbstractOperation user, ValueMember member, List<Value<?>> old) {
    if (!user.wasErased() && old.stream().noneMatch(Value::isErased)) {
      user.setOperands(member.name(), old);
    }
  }
}
