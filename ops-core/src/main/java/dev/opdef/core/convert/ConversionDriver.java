package dev.opdef.core.convert;

import dev.opdef.ir.Builder;
import dev.opdef.ir.Changes;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Operations;
import dev.opdef.ir.Value;
import dev.opdef.ir.Watch;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.internal.Blame;
import dev.opdef.ir.internal.Visit;
import dev.opdef.ir.pass.DeclaredPass;
import dev.opdef.ir.type.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** One run of a conversion. It visits each op once, and takes nothing back but what was built. */
final class ConversionDriver {
  /** How many lowerings may follow from one op, each on what the last has built. */
  private static final int MAX_STEPS = 32;

  /** An op to lower, and how many lowerings have led to it. */
  private record Task(Operation op, int steps) {}

  private final Conversion conversion;
  private final Operation root;
  private final Border border;
  private final Retyping retyping;
  private final OneToOne oneToOne;
  private final List<LoweringRule<?>> declared;
  private final Map<OpDefinition, List<LoweringRule<?>>> rules = new HashMap<>();
  private final Changes changes = new Changes();
  private final Deque<Task> tasks = new ArrayDeque<>();
  private final Set<Operation> seen = new HashSet<>();

  /** Why each op has not been lowered. */
  private final Map<Operation, String> reasons = new HashMap<>();

  /** The ops that were refused, or had to take the new types and could not. */
  private final Set<Operation> stuck = new HashSet<>();

  ConversionDriver(Conversion conversion, Operation root) {
    this.conversion = conversion;
    this.root = root;
    border = new Border(conversion);
    retyping = new Retyping(conversion, border, root);
    oneToOne = new OneToOne(conversion.targetDialects(), border);
    declared =
        DeclaredPass.of(conversion).orElse(null) instanceof LoweringRule.Source source
            ? source.lowerings(conversion)
            : List.of();
  }

  /** Returns an error for each op that is left, and may not be. */
  List<Diagnostic> run() {
    seen.add(root);
    schedule(List.of(root), 0);
    if (conversion.retypesRoot() && root.resultCount() == 0 && conversion.retypes(root)) {
      retyping.apply(root);
    }
    Watch watch = Watch.on(root, changes);
    try (watch) {
      while (!tasks.isEmpty()) {
        Task task = tasks.pop();
        try {
          visit(task);
        } catch (RuntimeException failure) {
          Visit.note(failure, task.op());
          throw failure;
        }
      }
    }
    border.close();
    return errors();
  }

  /** Puts the new ones among some ops, and inside them, first in line. */
  private void schedule(List<Operation> ops, int steps) {
    List<Task> found = new ArrayList<>();
    for (Operation top : ops) {
      if (!Operations.isErased(top)) {
        top.walk(
            op -> {
              if (!border.isCast(op) && seen.add(op)) {
                found.add(new Task(op, steps));
              }
            });
      }
    }
    for (int i = found.size() - 1; i >= 0; i--) {
      tasks.push(found.get(i));
    }
  }

  private void visit(Task task) {
    Operation op = task.op();
    boolean isNew = task.steps() > 0;
    if (Operations.isErased(op) || (isNew && conversion.mayRemain(op))) {
      return;
    }
    if (task.steps() == MAX_STEPS) {
      reasons.put(op, "it is what " + MAX_STEPS + " lowerings in a row have left; they may loop");
      throw new DiagnosticException(error(op));
    }
    if (!succeeds(op, () -> conversion.requireConvertible(op, Diagnostics.unlocated()))) {
      return;
    }
    for (LoweringRule<?> rule : rulesFor(op)) {
      if (attempt(rule, op)) {
        schedule(changes.built(), task.steps() + 1);
        return;
      }
    }
    if (!isNew && retyping.isWanted(op)) {
      succeeds(op, () -> retyping.apply(op));
    }
  }

  /** Takes a step without which an op is stuck. */
  private boolean succeeds(Operation op, Runnable step) {
    try {
      step.run();
      return true;
    } catch (DiagnosticException refusal) {
      reasons.put(op, refusal.diagnostics().get(0).message());
      stuck.add(op);
      return false;
    }
  }

  private List<LoweringRule<?>> rulesFor(Operation op) {
    return rules.computeIfAbsent(
        op.definition(),
        definition ->
            Stream.concat(
                    declared.stream().filter(rule -> rule.kind().isInstance(op)),
                    oneToOne.rulesFor(definition).stream())
                .toList());
  }

  private boolean attempt(LoweringRule<?> rule, Operation op) {
    changes.clear();
    Converter converter = new Converter(op, border);
    try {
      rule.apply(op, converter);
      List<? extends Value<?>> values = converter.replacement().orElse(null);
      if (values != null) {
        replace(op, values);
        return true;
      }
      reasons.putIfAbsent(op, "the lowering " + rule.name() + " has declined");
    } catch (DiagnosticException refusal) {
      reasons.put(op, refusal.diagnostics().get(0).message());
    } catch (RuntimeException | AssertionError crash) {
      throw new DiagnosticException(Blame.onPass("the lowering " + rule.name(), op, crash));
    }
    if (changes.touchedExisting()) {
      String note = "the lowering " + rule.name() + " gave up after it had changed the IR";
      throw new DiagnosticException(error(op).withNote(op.location(), note));
    }
    changes.withdraw();
    return false;
  }

  private void replace(Operation op, List<? extends Value<?>> values) {
    Diagnostics out = Diagnostics.unlocated();
    out.require(!Operations.isErased(op), "its lowering has erased it, which is not its job");
    out.require(
        values.size() == op.resultCount(),
        "its lowering gives %s values for %s results",
        values.size(),
        op.resultCount());
    for (Value<?> result : op.results()) {
      Value<?> value = values.get(result.index());
      out.require(
          value.definingOp().filter(op::equals).isEmpty(), "its lowering gives its own result");
      if (!value.type().equals(result.type())) {
        Type wanted = border.convert(result.type());
        out.require(
            value.type().equals(wanted),
            "its lowering gives '%s' for result #%s, which is to become '%s'",
            value.type(),
            result.index(),
            wanted);
      }
    }
    for (Value<?> result : op.results()) {
      border.replace(result, values.get(result.index()), Builder.before(op));
    }
    op.erase();
  }

  private List<Diagnostic> errors() {
    List<Operation> left = new ArrayList<>();
    root.walk(
        op -> {
          if (!op.equals(root) && (stuck.contains(op) || !conversion.mayRemain(op))) {
            left.add(op);
          }
        });
    // The casts around an op that is left are no news.
    boolean onlyCasts = left.stream().allMatch(border::isCast);
    return left.stream().filter(op -> onlyCasts || !border.isCast(op)).map(this::advised).toList();
  }

  private Diagnostic advised(Operation op) {
    Diagnostic error = error(op);
    return conversion.advice(op).map(note -> error.withNote(op.location(), note)).orElse(error);
  }

  private Diagnostic error(Operation op) {
    String reason =
        border.isCast(op)
            ? "nothing turns '" + op.operand(0).type() + "' into '" + op.result(0).type() + "'"
            : reasons.getOrDefault(op, "it has no lowering");
    String own = "'" + op.operationName() + "' op ";
    return Diagnostic.error(
        op.location(),
        "failed to legalize operation '%s': %s"
            .formatted(
                op.operationName(),
                reason.startsWith(own) ? "it " + reason.substring(own.length()) : reason));
  }
}
