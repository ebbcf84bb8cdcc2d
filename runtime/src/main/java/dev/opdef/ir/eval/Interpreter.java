package dev.opdef.ir.eval;

import dev.opdef.dsl.trait.AutomaticAllocationScope;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.EvaluationException.Reason;
import dev.opdef.ir.internal.data.Descriptions;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run: it walks blocks, keeps the data of values, and locates what goes wrong. */
final class Interpreter {
  static final int MAX_DEPTH = 10_000;

  /**
   * So many regions, one in another, fit any thread's stack. Deeper ones get a thread of their own.
   */
  private static final int SHALLOW_DEPTH = 64;

  private static final long DEEP_STACK_BYTES = 256L << 20;
  private static final int MAX_CALL_NOTES = 8;

  /** Carries a function's results out through the meanings of the ops whose regions it leaves. */
  private static final class Leaving extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Datum> results;

    Leaving(List<Datum> results) {
      super(null, null, false, false);
      this.results = results;
    }
  }

  /** Stands for this run in its tensors, which must not keep all of it alive. */
  final Object token = new Object();

  final Evaluation evaluation = new Evaluation(this);
  private final Evaluator settings;
  private final IdentityHashMap<Block, Schedule> schedules = new IdentityHashMap<>();
  private final IdentityHashMap<Region, Stages> stages = new IdentityHashMap<>();
  private IdentityHashMap<Value<?>, Datum> frame = new IdentityHashMap<>();
  private List<Runnable> scopeEnd = new ArrayList<>();
  private @Nullable Operation current;
  private long steps;
  private int depth;

  Interpreter(Evaluator settings) {
    this.settings = settings;
  }

  List<Datum> evaluate(Operation op, List<Datum> operands) {
    List<Datum> held = Arguments.admit(op, "operand", op.operands(), operands);
    for (int i = 0; i < held.size(); i++) {
      frame.put(op.operand(i), held.get(i));
    }
    return Arguments.handOut(op, outermost(op));
  }

  List<Datum> evaluate(List<? extends Operation> ops, Map<Value<?>, ? extends Datum> given) {
    given.forEach(
        (value, datum) -> {
          if (!datum.fits(value.type())) {
            throw new IllegalArgumentException(value + " cannot hold " + Descriptions.kind(datum));
          }
        });
    given.forEach((value, datum) -> frame.put(value, Arguments.admit(datum, value.type())));
    List<Datum> results = List.of();
    for (Operation op : ops) {
      results = outermost(op);
    }
    return ops.isEmpty() ? results : Arguments.handOut(ops.get(ops.size() - 1), results);
  }

  private List<Datum> outermost(Operation op) {
    try {
      Flow flow = execute(op);
      if (flow != null) {
        return flow.data;
      }
      Datum[] results = new Datum[op.resultCount()];
      for (int i = 0; i < results.length; i++) {
        results[i] = valueOf(op.result(i));
      }
      return List.of(results);
    } catch (Leaving leaving) {
      return leaving.results;
    }
  }

  List<Datum> call(Operation function, List<? extends Datum> arguments) {
    Operation caller = current;
    if (function.regions().isEmpty() || function.regions().get(0).isEmpty()) {
      String name = Symbols.nameOf(function).map(symbol -> "@" + symbol).orElse("the function");
      throw new EvaluationException(
          Reason.NO_MEANING,
          caller == null ? function : caller,
          "cannot be evaluated: " + name + " has no body");
    }
    Region body = function.regions().get(0);
    IdentityHashMap<Value<?>, Datum> outer = frame;
    frame = new IdentityHashMap<>();
    try {
      return runScope(
          body, Arguments.admit(function, "argument", body.entry().arguments(), arguments));
    } catch (Leaving leaving) {
      return leaving.results;
    } catch (EvaluationException e) {
      throw caller == null || e.diagnostics().get(0).notes().size() >= MAX_CALL_NOTES
          ? e
          : e.calledFrom(caller);
    } finally {
      frame = outer;
    }
  }

  List<Datum> run(Region region, List<? extends Datum> arguments) {
    if (region.isEmpty()) {
      return List.of();
    }
    return region.parentOp().orElseThrow().has(AutomaticAllocationScope.class)
        ? runScope(region, arguments)
        : runNested(region, arguments);
  }

  @Nullable Datum bound(String name) {
    return settings.bindings.get(name);
  }

  void atScopeEnd(Runnable action) {
    scopeEnd.add(action);
  }

  private List<Datum> runScope(Region region, List<? extends Datum> arguments) {
    List<Runnable> outer = scopeEnd;
    scopeEnd = new ArrayList<>();
    try {
      return runNested(region, arguments);
    } finally {
      scopeEnd.forEach(Runnable::run);
      scopeEnd = outer;
    }
  }

  private List<Datum> runNested(Region region, List<? extends Datum> arguments) {
    if (depth == MAX_DEPTH) {
      throw new Refusal(
          Reason.LIMIT, "calls and regions are limited to a depth of " + MAX_DEPTH + " together");
    }
    Operation around = current;
    depth++;
    try {
      return depth == SHALLOW_DEPTH
          ? onDeepStack(() -> runBlocks(region, arguments))
          : runBlocks(region, arguments);
    } finally {
      depth--;
      current = around;
    }
  }

  private static List<Datum> onDeepStack(Supplier<List<Datum>> work) {
    FutureTask<List<Datum>> task = new FutureTask<>(work::get);
    Thread thread = new Thread(null, task, "opdef-evaluation", DEEP_STACK_BYTES);
    thread.start();
    try {
      return task.get();
    } catch (InterruptedException e) {
      thread.interrupt();
      Thread.currentThread().interrupt();
      throw new Refusal(Reason.LIMIT, "the run was interrupted");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) Objects.requireNonNull(e.getCause());
    }
  }

  private List<Datum> runBlocks(Region region, List<? extends Datum> arguments) {
    Flow flow = runBlock(region.entry(), arguments);
    if (flow.target != null) {
      Stages.Walk walk = stages.computeIfAbsent(region, Stages::new).walk(frame::remove);
      for (Block from = region.entry(); flow.target != null; flow = runBlock(from, flow.data)) {
        walk.jump(from, flow.target);
        from = flow.target;
      }
    }
    if (flow.leavesFunction) {
      throw new Leaving(flow.data);
    }
    return flow.data;
  }

  private Flow runBlock(Block block, List<? extends Datum> arguments) {
    List<Value<?>> parameters = block.arguments();
    if (parameters.size() != arguments.size()) {
      throw new IllegalArgumentException(
          "a block takes " + parameters.size() + " arguments, but got " + arguments.size());
    }
    for (int i = 0; i < parameters.size(); i++) {
      frame.put(parameters.get(i), arguments.get(i));
    }
    Schedule schedule = schedules.computeIfAbsent(block, Schedule::of);
    if (schedule.ops().isEmpty()) {
      count(block.parentOp().orElseThrow());
    }
    for (int i = 0; i < schedule.ops().size(); i++) {
      Flow flow = execute(schedule.ops().get(i));
      for (Value<?> value : schedule.lastUses().get(i)) {
        frame.remove(value);
      }
      if (flow != null) {
        return flow;
      }
    }
    return Flow.exit(List.of());
  }

  Datum valueOf(Value<?> value) {
    Datum datum = frame.get(value);
    if (datum == null) {
      throw new Refusal(Reason.INVALID, "it uses " + value + ", which has not been computed");
    }
    return datum;
  }

  private void count(Operation op) {
    if (steps++ == settings.stepLimit) {
      throw new EvaluationException(
          Reason.LIMIT, op, "is past the limit of " + settings.stepLimit + " steps");
    }
    if (Thread.currentThread().isInterrupted()) {
      throw new EvaluationException(Reason.LIMIT, op, "was not evaluated: the run was interrupted");
    }
  }

  /** Evaluates an op, and returns where control goes if not to the next one. */
  private @Nullable Flow execute(Operation op) {
    count(op);
    settings.listener.accept(op);
    current = op;
    Step step = new Step(op, evaluation);
    try {
      op.definition().behavior().evaluate(op, step);
      if (step.flow() == null) {
        for (int i = 0; i < op.resultCount(); i++) {
          frame.put(op.result(i), step.result(i));
        }
      }
      if (op instanceof ConditionallyDefined restricted) {
        restricted.requireDefined(evaluation);
      }
      return step.flow();
    } catch (Leaving | EvaluationException passing) {
      throw passing;
    } catch (RuntimeException | OutOfMemoryError thrown) {
      throw step.failure(thrown);
    }
  }
}
