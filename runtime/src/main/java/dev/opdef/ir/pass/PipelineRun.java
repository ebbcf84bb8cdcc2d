package dev.opdef.ir.pass;

import dev.opdef.dsl.trait.IsolatedFromAbove;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Operations;
import dev.opdef.ir.Region;
import dev.opdef.ir.WalkStep;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Severity;
import dev.opdef.ir.internal.Blame;
import dev.opdef.ir.internal.IsolatedOps;
import dev.opdef.ir.internal.Visit;
import dev.opdef.ir.internal.Workers;
import java.util.ArrayList;
import java.util.List;

/** The run of some steps on one op, in one thread. */
final class PipelineRun {
  private final int threads;
  private final List<PassListener> listeners;
  private final List<Diagnostic> diagnostics = new ArrayList<>();
  private boolean failed;
  private boolean changed;

  PipelineRun(int threads, List<PassListener> listeners) {
    this.threads = threads;
    this.listeners = listeners;
  }

  List<Diagnostic> diagnostics() {
    return List.copyOf(diagnostics);
  }

  void steps(List<Step> steps, Operation op) {
    for (int i = 0; i < steps.size() && !failed; i++) {
      Step step = steps.get(i);
      if (step instanceof Step.Run run) {
        pass(run, op);
      } else if (step instanceof Step.Anchor anchor) {
        anchored(anchor, op);
      } else if (step instanceof Step.Nest nest) {
        nested(nest, op);
      } else if (step instanceof Step.Each each && each.kind().isInstance(op)) {
        steps(each.steps(), op);
      } else if (step instanceof Step.Each each) {
        onEach(outermost(each.kind(), op), each.steps(), op);
      }
    }
  }

  private void anchored(Step.Anchor anchor, Operation op) {
    if (anchor.opName().equals(Step.ANY) || anchor.opName().equals(op.operationName())) {
      steps(anchor.steps(), op);
    } else {
      String message = "can't run '%s' pass manager on '%s' op";
      add(Diagnostic.error(op.location(), message.formatted(anchor.opName(), op.operationName())));
    }
  }

  private void nested(Step.Nest nest, Operation parent) {
    List<Operation> ops = new ArrayList<>();
    for (Region region : parent.regions()) {
      for (Block block : region.blocks()) {
        for (Operation op : block) {
          if (op.operationName().equals(nest.opName())) {
            requireIsolated(op);
            ops.add(op);
          } else if (nest.opName().equals(Step.ANY) && op.has(IsolatedFromAbove.class)) {
            ops.add(op);
          }
        }
      }
    }
    if (!failed) {
      onEach(ops, nest.steps(), parent);
    }
  }

  private void requireIsolated(Operation op) {
    if (!op.has(IsolatedFromAbove.class)) {
      String sort =
          op.definition().isRegistered()
              ? "operation not marked as 'IsolatedFromAbove'"
              : "unregistered operation";
      refuse(op, "trying to schedule a pass on an " + sort);
    }
  }

  private static List<Operation> outermost(Class<?> kind, Operation root) {
    List<Operation> found = new ArrayList<>();
    Operations.walk(
        root,
        op -> {
          if (!kind.isInstance(op)) {
            return WalkStep.ENTER;
          }
          found.add(op);
          return WalkStep.SKIP;
        });
    return found;
  }

  private void onEach(List<Operation> ops, List<Step> steps, Operation around) {
    boolean sideBySide =
        threads > 1
            && ops.size() > 1
            && ops.stream().allMatch(PipelineRun::sharesNoValue)
            && IsolatedOps.areUnwatched(ops);
    int threadsOfEach = sideBySide ? 1 : threads;
    List<PipelineRun> runs =
        Workers.map(
            ops,
            sideBySide ? threads : 1,
            op -> {
              PipelineRun run = new PipelineRun(threadsOfEach, listeners);
              run.steps(steps, op);
              return run;
            });
    boolean changedAny = false;
    for (PipelineRun run : runs) {
      addAll(run.diagnostics);
      changedAny |= run.changed;
    }
    changed |= changedAny;
    // Only from here can it be seen whether the ops still fit those that refer to them.
    if (changedAny && !failed) {
      verify(around, "the passes on the ops in a '" + around.operationName() + "'");
    }
  }

  /** A value has one list of uses, which two threads must not change at once. */
  private static boolean sharesNoValue(Operation op) {
    return op.has(IsolatedFromAbove.class)
        && op.operandCount() == 0
        && op.resultCount() == 0
        && op.successors().isEmpty();
  }

  private void pass(Step.Run step, Operation op) {
    listeners.forEach(listener -> listener.before(step.name(), op));
    String pass = "the pass '" + step.name().flag() + "'";
    try {
      addAll(step.pass().run(op));
    } catch (DiagnosticException refusal) {
      addAll(refusal.diagnostics());
    } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError crash) {
      add(Blame.onPass(pass, Visit.opOf(crash).orElse(op), crash));
    }
    if (Operations.isErased(op)) {
      refuse(op, "was erased by " + pass + " that ran on it");
      return;
    }
    if (!failed && step.pass().changesIr()) {
      changed = true;
      verify(op, pass);
    }
    listeners.forEach(listener -> listener.after(step.name(), op, failed));
  }

  private void verify(Operation op, String cause) {
    for (Diagnostic error : op.verify()) {
      String message = error.message() + " (after " + cause + ")";
      add(new Diagnostic(error.severity(), error.location(), message, error.notes()));
    }
  }

  private void refuse(Operation op, String message) {
    add(Diagnostic.error(op.location(), "'" + op.operationName() + "' op " + message));
  }

  private void addAll(List<Diagnostic> found) {
    found.forEach(this::add);
  }

  private void add(Diagnostic diagnostic) {
    diagnostics.add(diagnostic);
    failed |= diagnostic.severity() == Severity.ERROR;
  }
}
