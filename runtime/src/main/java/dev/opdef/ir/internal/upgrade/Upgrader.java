package dev.opdef.ir.internal.upgrade;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Operations;
import dev.opdef.ir.WalkStep;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.internal.Blame;
import dev.opdef.ir.internal.verify.Verifier;
import dev.opdef.ir.location.FileLocation;
import dev.opdef.ir.spi.RetiredForm;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Rebuilds the ops of one text that have a retired form, and reports all that it cannot. */
public final class Upgrader {
  private static final Comparator<Diagnostic> IN_TEXT_ORDER =
      Comparator.comparingInt(error -> error.fileLocation().map(FileLocation::line).orElse(0));

  private final History history;
  private final Map<Operation, Origin> origins;
  private final NewConstants constants = new NewConstants();
  private final Set<Operation> rebuilt = new HashSet<>();
  private final Set<Operation> failed = new HashSet<>();
  private final List<Diagnostic> errors = new ArrayList<>();

  /**
   * Prepares an upgrade.
   *
   * @param origins those of the ops that were read; the ops that take their place are added
   */
  public Upgrader(History history, Map<Operation, Origin> origins) {
    this.history = history;
    this.origins = origins;
  }

  /**
   * Upgrades the ops in a block, at any depth.
   *
   * @param verifies whether to check each op too, which unlike the verifier goes on after an error
   * @throws DiagnosticException with an error for each op that is left behind
   */
  public void run(Block block, boolean verifies) {
    List<Operation> ops = new ArrayList<>();
    block.forEach(top -> top.walk(ops::add));
    // Forms read constants, which may stand in a later block.
    ops.sort(Comparator.comparing(op -> !NewConstants.isConstant(op)));
    ops.removeIf(op -> history.of(op.definition()).isEmpty());
    Set<String> outdated = outdatedDialects(ops);
    for (Operation op : ops) {
      if (!Operations.isErased(op) && outdated.contains(op.definition().dialect())) {
        upgrade(op);
      }
    }
    constants.eraseUnused();
    block.forEach(top -> Operations.walk(top, op -> check(op, verifies)));
    if (!errors.isEmpty()) {
      errors.sort(IN_TEXT_ORDER);
      throw new DiagnosticException(errors);
    }
  }

  /** No form sees the ops of any other dialect, so none can change today's text. */
  private Set<String> outdatedDialects(List<Operation> ops) {
    Set<String> outdated = new HashSet<>();
    for (Operation op : ops) {
      if (!outdated.contains(op.definition().dialect()) && !isTodays(op)) {
        outdated.add(op.definition().dialect());
      }
    }
    return outdated;
  }

  private boolean isTodays(Operation op) {
    if (!originOf(op).retiredName().isEmpty()
        || op.extraAttributes().asMap().keySet().stream()
            .anyMatch(name -> history.hadAttribute(op.definition(), name))) {
      return false;
    }
    try {
      Verifier.verifyNew(op);
      return true;
    } catch (DiagnosticException invalid) {
      return false;
    }
  }

  private void upgrade(Operation op) {
    Origin origin = originOf(op);
    Block block = op.parentBlock().orElseThrow();
    Optional<Operation> before = op.previousOp();
    Optional<Operation> after = op.nextOp();
    boolean isConstant = NewConstants.isConstant(op);
    try {
      rebuild(op, origin.retiredName());
    } catch (RuntimeException failure) {
      failed.addAll(between(block, before, after));
      DiagnosticException refusal =
          Blame.on(op.operationName(), origin.place(), "upgrade", failure);
      report(op, origin, refusal, /* isEarlier= */ true);
      return;
    }
    if (Operations.isErased(op) || !origin.retiredName().isEmpty()) {
      for (Operation built : between(block, before, after)) {
        origins.put(built, origin);
        rebuilt.add(built);
        // The text's own constants stay as they are, also when they are equal or unused.
        if (!isConstant) {
          constants.share(built);
        }
      }
    }
  }

  private void rebuild(Operation op, String retiredName) {
    Draft draft = new Draft(op);
    boolean renamed = retiredName.isEmpty();
    for (RetiredForm form : history.of(op.definition())) {
      if (form.suits(retiredName) && draft.apply(form)) {
        renamed |= form.name().equals(retiredName);
      }
    }
    Diagnostics.of(op).require(renamed, "lacks the operands or attributes that it had");
    if (draft.differs()) {
      op.operands().forEach(constants::released);
      draft.commit();
    }
  }

  private static List<Operation> between(
      Block block, Optional<Operation> before, Optional<Operation> after) {
    List<Operation> ops = new ArrayList<>();
    Optional<Operation> at = before.isPresent() ? before.get().nextOp() : block.firstOp();
    for (; !at.equals(after); at = at.get().nextOp()) {
      ops.add(at.orElseThrow());
    }
    return ops;
  }

  private WalkStep check(Operation op, boolean verifies) {
    if (failed.contains(op)) {
      return WalkStep.SKIP;
    }
    try {
      Leftovers.requireNone(op);
      if (verifies) {
        Verifier.verifyAlone(op);
      }
      return WalkStep.ENTER;
    } catch (DiagnosticException refusal) {
      report(op, originOf(op), refusal, rebuilt.contains(op));
      return WalkStep.SKIP;
    }
  }

  private void report(Operation op, Origin origin, DiagnosticException refusal, boolean isEarlier) {
    String start = "'" + op.operationName() + "' op ";
    String name = origin.retiredName().isEmpty() ? op.operationName() : origin.retiredName();
    for (Diagnostic error : refusal.diagnostics()) {
      String message = error.message();
      if (isEarlier) {
        String reason = message.startsWith(start) ? message.substring(start.length()) : message;
        message = "'" + name + "' op cannot be upgraded: " + reason;
      }
      errors.add(new Diagnostic(error.severity(), origin.place(), message, error.notes()));
    }
  }

  private Origin originOf(Operation op) {
    Origin origin = origins.get(op);
    return origin != null ? origin : new Origin("", op.location());
  }
}
