package dev.opdef.ir.rewrite;

import dev.opdef.dsl.trait.IsolatedFromAbove;
import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Block;
import dev.opdef.ir.Changes;
import dev.opdef.ir.Dominance;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Operations;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.WalkStep;
import dev.opdef.ir.Watch;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.rewrite.RuleBook.Plan;
import dev.opdef.ir.rule.ConditionallyPinned;
import dev.opdef.ir.rule.Effects;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * Rewrites what is inside one op until nothing changes, but not inside isolated ops.
 *
 * <p>A sweep visits each op in order, and the worklist then follows up what has changed. As a rule
 * may look at anything, only a sweep that changes nothing shows that all is at rest. That is
 * usually the second.
 */
final class Driver {
  private final Operation root;
  private final RuleBook book;
  private final Changes changes = new Changes();
  private final Worklist worklist = new Worklist();
  private final LoopGuard guard = new LoopGuard();
  private final Set<Operation> cycleCuts = new HashSet<>();
  private final List<Operation> scopes = new ArrayList<>();
  private final ConstantPool constants;
  private final DeadBlocks deadBlocks;
  private final Firing firing;
  private boolean entersScopes;

  Driver(Operation root, RuleBook book, boolean erasesBlocks) {
    this.root = root;
    this.book = book;
    constants = new ConstantPool(root, worklist);
    deadBlocks = new DeadBlocks(erasesBlocks);
    firing = new Firing(book.context(), changes, this::isOpaque);
  }

  /** Returns the isolated ops that the last sweep has passed over. */
  List<Operation> scopes() {
    return List.copyOf(scopes);
  }

  List<Diagnostic> warnings() {
    return firing.warnings();
  }

  /** Comes to rest, and returns whether any op has been rewritten or erased. */
  boolean run() {
    Operations.walk(
        root,
        op -> {
          guard.countOp();
          return op != root && op.has(IsolatedFromAbove.class) ? WalkStep.SKIP : WalkStep.ENTER;
        });
    return watching(
        () -> {
          boolean changed = false;
          while (sweep()) {
            changed = true;
          }
          return changed;
        });
  }

  /** Fires one rule on the last op where it can, or else returns why it cannot. */
  Optional<String> fireOnce(RewriteRule rule) {
    entersScopes = true;
    Deque<Operation> candidates = new ArrayDeque<>();
    root.walk(
        op -> {
          if (op != root && rule.appliesTo(op.definition()) && !isOpaque(op)) {
            candidates.push(op);
          }
        });
    if (candidates.isEmpty()) {
      return Optional.of("there is no " + rule.root().getSimpleName() + " that may be rewritten");
    }
    for (Operation op : candidates) {
      if (watching(() -> fireAndTidy(rule, op))) {
        return Optional.empty();
      }
    }
    return Optional.of(firing.refusal().map(why -> "it " + why).orElse("its pattern does not fit"));
  }

  private boolean fireAndTidy(RewriteRule rule, Operation op) {
    boolean fired = firing.fire(rule, op);
    if (fired) {
      List<Operation> touched = new ArrayList<>(changes.built());
      touched.add(op);
      touched.forEach(this::eraseIfDead);
      Operations.walkPostOrder(root, deadBlocks::survey);
      eraseLeftovers();
    }
    return fired;
  }

  @SuppressWarnings("try") // The watches do their work by being open.
  private boolean watching(BooleanSupplier work) {
    try (Watch first = Watch.on(root, changes);
        Watch second = Watch.on(root, worklist);
        Watch third = Watch.on(root, constants)) {
      return work.getAsBoolean();
    }
  }

  private boolean sweep() {
    scopes.clear();
    Operations.walk(root, this::sweepOver);
    worklist.sweepIsAt(null);
    followUp();
    for (Operation op = worklist.nextWaiting(); op != null; op = worklist.nextWaiting()) {
      if (visit(op)) {
        followUp();
      }
    }
    return worklist.takeNews();
  }

  private WalkStep sweepOver(Operation op) {
    if (op != root) {
      worklist.sweepIsAt(op);
      if (visit(op)) {
        followUp();
      }
      if (Operations.isErased(op) || op.regions().isEmpty() || deadBlocks.hold(op)) {
        return WalkStep.SKIP;
      }
      if (book.planFor(op.definition()).isScope()) {
        scopes.add(op);
        return WalkStep.SKIP;
      }
    }
    deadBlocks.survey(op);
    for (Region region : op.regions()) {
      for (Operation early : ForwardUses.order(region, cycleCuts)) {
        if (visit(early)) {
          followUp();
        }
      }
    }
    return WalkStep.ENTER;
  }

  /** Erases what a change has left dead, and visits what it has brought. */
  private void followUp() {
    eraseLeftovers();
    for (Operation op = worklist.nextArrival(); op != null; op = worklist.nextArrival()) {
      visit(op);
      eraseLeftovers();
    }
  }

  private void eraseLeftovers() {
    for (Block block = worklist.nextLessReached();
        block != null;
        block = worklist.nextLessReached()) {
      deadBlocks.eraseIfAbandoned(block);
    }
    for (Value<?> value = worklist.nextLessUsed(); value != null; value = worklist.nextLessUsed()) {
      Operation definer = AbstractOperation.definerOf(value);
      if (value.hasOneUse()) {
        worklist.add(value.uses().get(0).user());
      } else if (definer != null && !value.isUsed()) {
        eraseIfDead(definer);
      }
    }
  }

  private boolean eraseIfDead(Operation op) {
    boolean isDead = !Operations.isErased(op) && Effects.isDead(op) && isInside(op);
    if (isDead) {
      op.erase();
    }
    return isDead;
  }

  /** Returns whether an op stands below the root, and in no isolated op there. */
  private boolean isInside(Operation op) {
    Operation around = op.parentOp().orElse(null);
    while (around != null
        && around != root
        && (entersScopes || !around.has(IsolatedFromAbove.class))) {
      around = around.parentOp().orElse(null);
    }
    return around == root;
  }

  private boolean isOpaque(Operation op) {
    return ConditionallyPinned.holdsFor(op) || (!cycleCuts.isEmpty() && cycleCuts.contains(op));
  }

  /** Does the first thing that can be done to an op, and returns whether there may be any. */
  private boolean visit(Operation op) {
    if (!isInside(op) || isOpaque(op) || deadBlocks.hold(op)) {
      return false;
    }
    if (eraseIfDead(op)) {
      return true;
    }
    Plan plan = book.planFor(op.definition());
    Folder.Verdict verdict = plan.folds() ? Folder.evaluate(op) : Folder.Stays.UNFOLDED;
    if (verdict == Folder.Stays.UNDEFINED) {
      return false;
    }
    if (verdict instanceof Folder.Folds folds && fire(folds.asRule(), op)) {
      return true;
    }
    for (int i = 0; i < plan.rules().size(); i++) {
      if (fire(plan.rules().get(i), op)) {
        return true;
      }
    }
    if (plan.isShared()) {
      constants.settle(op);
    }
    return plan.isShared();
  }

  private boolean fire(RewriteRule rule, Operation op) {
    Block block = op.parentBlock().orElseThrow();
    if (!worklist.tryRule(firing, rule, op)) {
      return false;
    }
    if (guard.isPastLimit(rule, op, changes.built()) && !turnsOutDead(block)) {
      throw guard.failure(op);
    }
    if (!Operations.isErased(op)) {
      // Else many ops that loop would each go nearly to the limit, in turns.
      worklist.addFirst(op);
    }
    return true;
  }

  /** In a loop of blocks that has just been cut off, an op may have come to use its own result. */
  private boolean turnsOutDead(Block block) {
    Dominance dominance = new Dominance();
    for (Block each = block; each != null; ) {
      Operation owner = each.parentOp().orElse(null);
      if (owner != null && !dominance.isReachable(each)) {
        deadBlocks.survey(owner);
        return true;
      }
      each = owner == null || owner == root ? null : owner.parentBlock().orElse(null);
    }
    return false;
  }
}
