package dev.opdef.ir.internal.verify;

import dev.opdef.dsl.trait.IsolatedFromAbove;
import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Block;
import dev.opdef.ir.Dominance;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.location.Location;
import org.jspecify.annotations.Nullable;

/**
 * Checks that each operand is in reach of its use. It looks at an op while the verifier is there
 * anyway, and keeps what it finds until MLIR would report it.
 */
final class UseChecker {
  private final Dominance dominance = new Dominance();
  private @Nullable Diagnostic notIsolated;
  private @Nullable Diagnostic notDominated;

  void check(AbstractOperation op, Block block) {
    for (int i = 0; i < op.operandCount(); i++) {
      Value<?> value = op.operand(i);
      if (!isEarlierInBlock(value, op, block)) {
        checkDistant(op, i, block);
      }
    }
  }

  /** Checks the op at the top, whose operands may come from anywhere. */
  static void requireNoErasedOperand(Operation op) {
    for (int i = 0; i < op.operandCount(); i++) {
      if (op.operand(i).isErased()) {
        throw new DiagnosticException(homeless(op, i));
      }
    }
  }

  private static Diagnostic homeless(Operation user, int index) {
    String problem =
        user.operand(index).isErased() ? " has been erased" : " is defined in no region";
    return Diagnostic.error(user.location(), subject(user) + "operand #" + index + problem);
  }

  void requireIsolation() {
    if (notIsolated != null) {
      throw new DiagnosticException(notIsolated);
    }
  }

  void requireDominance() {
    requireIsolation();
    if (notDominated != null) {
      throw new DiagnosticException(notDominated);
    }
  }

  private static boolean isEarlierInBlock(Value<?> value, AbstractOperation user, Block block) {
    AbstractOperation definer = AbstractOperation.definerOf(value);
    return definer == null
        ? value.parentBlock().orElse(null) == block
        : definer.isBeforeInBlock(user);
  }

  private void checkDistant(Operation user, int index, Block block) {
    Value<?> value = user.operand(index);
    Block home = value.parentBlock().orElse(null);
    Region region = home == null ? null : regionOf(home);
    if (home == null || region == null) {
      keepUndominated(homeless(user, index));
      return;
    }
    // Climb to the op that stands in the definition's region.
    Operation around = user;
    Block aroundBlock = block;
    while (aroundBlock != null && regionOf(aroundBlock) != region) {
      Operation parent = aroundBlock.parentOp().orElse(null);
      if (parent == null || parent.has(IsolatedFromAbove.class)) {
        if (parent != null && !holds(regionOf(aroundBlock), region)) {
          keepNotIsolated(user, parent);
          return;
        }
        aroundBlock = null;
      } else {
        around = parent;
        aroundBlock = parent.parentBlock().orElse(null);
      }
    }
    boolean dominated = aroundBlock != null && dominance.isAvailable(value, around);
    if (!dominated && notDominated == null && dominance.isReachable(block)) {
      keepUndominated(undominated(user, index, block, home));
    }
  }

  private void keepUndominated(Diagnostic error) {
    if (notDominated == null) {
      notDominated = error;
    }
  }

  private void keepNotIsolated(Operation user, Operation isolated) {
    if (notIsolated == null) {
      notIsolated =
          Diagnostic.error(
                  user.location(), subject(user) + "using value defined outside the region")
              .withNote(isolated.location(), "required by region isolation constraints");
    }
  }

  private static Diagnostic undominated(Operation user, int index, Block block, Block home) {
    Diagnostic error =
        Diagnostic.error(
            user.location(),
            (isLocated(user) ? "" : subject(user))
                + "operand #"
                + index
                + " does not dominate this use");
    Value<?> value = user.operand(index);
    String relation = relation(block, home);
    if (!value.isArgument()) {
      Operation definer = value.definingOp().orElseThrow();
      return error.withNote(
          value.location(),
          "operand defined here ("
              + (isLocated(definer) ? "op " : subject(definer))
              + relation
              + ")");
    }
    int position = home.parentRegion().orElseThrow().blocks().indexOf(home);
    return error.withNote(
        home.parentOp().map(Operation::location).orElse(Location.UNKNOWN),
        "operand defined as a block argument (block #" + position + " " + relation + ")");
  }

  /** MLIR's words name no op, which leaves nothing to go by for one that a program has built. */
  private static boolean isLocated(Operation op) {
    return !op.location().equals(Location.UNKNOWN);
  }

  private static String relation(Block use, Block home) {
    if (use == home) {
      return "in the same block";
    }
    if (regionOf(use) == regionOf(home)) {
      return "in the same region";
    }
    if (holds(regionOf(home), regionOf(use))) {
      return "in a parent region";
    }
    return holds(regionOf(use), regionOf(home))
        ? "in a child region"
        : "is neither in a parent nor in a child region";
  }

  private static boolean holds(@Nullable Region outer, @Nullable Region inner) {
    Region region = inner;
    while (region != null && region != outer) {
      region =
          region
              .parentOp()
              .flatMap(Operation::parentBlock)
              .flatMap(Block::parentRegion)
              .orElse(null);
    }
    return region != null;
  }

  private static @Nullable Region regionOf(Block block) {
    return block.parentRegion().orElse(null);
  }

  private static String subject(Operation op) {
    return "'" + op.operationName() + "' op ";
  }
}
