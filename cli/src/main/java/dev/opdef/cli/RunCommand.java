package dev.opdef.cli;

import dev.opdef.cli.batch.Batch;
import dev.opdef.cli.batch.Chunk;
import dev.opdef.cli.call.Command;
import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.call.Options;
import dev.opdef.cli.call.Streams;
import dev.opdef.cli.run.Bindings;
import dev.opdef.cli.run.Inputs;
import dev.opdef.cli.run.Outcome;
import dev.opdef.cli.run.Outputs;
import dev.opdef.cli.run.Progress;
import dev.opdef.core.FunctionLikeOp;
import dev.opdef.core.Functions;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.eval.Bindable;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.EvaluationException;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.eval.Run;
import dev.opdef.spirv.SpirvModuleOp;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code opdef run}: evaluates a function or a graph. */
final class RunCommand implements Command {
  @Override
  public String name() {
    return "run";
  }

  @Override
  public String summary() {
    return "Evaluate a function or graph of MLIR text, bytecode or a SPIR-V binary.";
  }

  @Override
  public Action declare(Options options) {
    return new Running(options);
  }

  private static final class Running implements Action {
    /** Set by {@code bin/opdef} if standard error is a terminal, which Java cannot tell. */
    private static final String TERMINAL_PROPERTY = "opdef.terminal";

    private final Supplier<Optional<String>> entry;
    private final Supplier<List<String>> inputs;
    private final Supplier<List<String>> bindings;
    private final Supplier<List<String>> shownNames;
    private final Supplier<List<String>> outputs;
    private final Supplier<Optional<Long>> maxSteps;
    private final Batch batch;

    /** It is reported at its op, and the other chunks go on. The advice on the heap comes last. */
    private @Nullable OutOfMemoryError heapTooSmall;

    Running(Options options) {
      entry =
          options.value("entry", "NAME", "The function to run; by default main, or the only one.");
      inputs =
          options.values(
              "input",
              "VALUE",
              "An argument: a .npy file, numbers such as [1, 2], or dense<...> : type.");
      bindings =
          options.values(
              "bind",
              "NAME=VALUE",
              "Set a global, a specialization constant or a graph's constant; or give a folder of NAME.npy.");
      shownNames =
          options.values(
              "show",
              "NAME",
              "After the results, give what a global holds at the end, such as a buffer.");
      outputs =
          options.values(
              "output", "FILE", "Save a result as a .npy file. Give one for each result, or none.");
      maxSteps = options.integer("max-steps", 0, "Stop with an error after evaluating N ops.");
      batch = Batch.printingNoIr(options);
    }

    @Override
    public boolean run(Streams streams) throws IOException {
      if (!outputs.get().isEmpty() && !batch.isSingle()) {
        throw CommandException.badCall(
            "--output takes the results of one run; leave out --split-input-file and --output-dir");
      }
      Outputs results = new Outputs(outputs.get(), streams);
      boolean succeeded =
          batch.run(
              streams,
              ".txt",
              (chunk, remarks, out) -> {
                FunctionLikeOp function = function(read(chunk, remarks));
                List<Datum> arguments = Inputs.read(inputs.get(), function, batch.context());
                Map<String, Datum> bound = Bindings.read(bindings.get(), function, batch.context());
                List<Bindable> shown = Bindings.shown(shownNames.get(), function);
                results.write(
                    function, shown, () -> call(function, arguments, bound, shown, streams), out);
              });
      if (heapTooSmall != null) {
        throw heapTooSmall;
      }
      return succeeded;
    }

    private Operation read(Chunk chunk, Consumer<Diagnostic> remarks) {
      Optional<SpirvModuleOp> binary = batch.readSpirv(chunk, remarks);
      if (binary.isPresent()) {
        return binary.get();
      }
      Operation root = chunk.parse();
      List<Diagnostic> errors = root.verify();
      if (!errors.isEmpty()) {
        throw new DiagnosticException(errors);
      }
      return root;
    }

    private FunctionLikeOp function(Operation root) {
      return entry
          .get()
          .map(name -> Functions.named(root, name))
          .orElseGet(() -> Functions.entry(root));
    }

    private List<Outcome> call(
        FunctionLikeOp function,
        List<Datum> arguments,
        Map<String, Datum> bound,
        List<Bindable> shown,
        Streams streams) {
      Evaluator evaluator =
          Evaluator.create()
              .withBindings(bound)
              .withStepLimit(maxSteps.get().orElse(Long.MAX_VALUE));
      try (Progress progress =
          Boolean.getBoolean(TERMINAL_PROPERTY) ? new Progress(function, streams.err()) : null) {
        Run run = (progress == null ? evaluator : evaluator.withListener(progress)).start();
        return Stream.concat(
                Outcome.ofResults(function, run.call(function, arguments)).stream(),
                shown.stream().map(op -> Outcome.ofShown(function, op, run)))
            .toList();
      } catch (EvaluationException stopped) {
        for (Throwable cause : stopped.getSuppressed()) {
          if (cause instanceof OutOfMemoryError error) {
            heapTooSmall = error;
          }
        }
        throw stopped;
      }
    }
  }
}
