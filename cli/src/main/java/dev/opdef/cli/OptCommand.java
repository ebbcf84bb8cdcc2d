package dev.opdef.cli;

import dev.opdef.cli.batch.Batch;
import dev.opdef.cli.batch.BytecodeFlags;
import dev.opdef.cli.batch.ManagerFlags;
import dev.opdef.cli.batch.PassFlags;
import dev.opdef.cli.call.Command;
import dev.opdef.cli.call.Options;
import dev.opdef.ir.Operation;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.bytecode.Bytecode;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Severity;
import dev.opdef.ir.pass.PassManager;
import dev.opdef.ir.pass.PassTimes;
import dev.opdef.ir.pass.Pipeline;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** {@code opdef opt}: what {@code mlir-opt} does. */
final class OptCommand implements Command {
  @Override
  public String name() {
    return "opt";
  }

  @Override
  public String summary() {
    return "Read and verify MLIR text or bytecode, run the passes named, and write it.";
  }

  @Override
  public Action declare(Options options) {
    Batch batch = new Batch(options, Batch.SPLIT_MARKER);
    BytecodeFlags emitting = new BytecodeFlags(options, batch);
    ManagerFlags managing = new ManagerFlags(options);
    PassFlags passes = new PassFlags(options, batch.dialects());

    return streams -> {
      Optional<Bytecode> bytecode = emitting.writer();
      Optional<PassTimes> times = managing.startTiming();
      Pipeline pipeline = passes.pipeline(batch.context());
      PrintOptions printing = batch.text().printing();
      PassManager untimed = managing.manager(passes.passes(), printing, streams.err());
      PassManager manager = times.isPresent() ? untimed.withListener(times.get()) : untimed;
      boolean succeeded =
          batch.run(
              streams,
              bytecode.isPresent() ? ".mlirbc" : ".mlir",
              (chunk, remarks, out) -> {
                long start = System.nanoTime();
                Operation root = chunk.parse();
                stopAtError(root.verify(), remarks);
                count(times, "Parser", start);

                stopAtError(manager.run(pipeline, root), remarks);

                start = System.nanoTime();
                if (bytecode.isPresent()) {
                  emitting.warningFor(root).ifPresent(remarks);
                  bytecode.get().write(root, out);
                } else {
                  printing.print(root, out);
                  out.write('\n');
                }
                count(times, "Output", start);
              });
      if (times.isPresent()) {
        streams.err().print(times.get().report());
      }
      return succeeded;
    };
  }

  private static void count(Optional<PassTimes> times, String title, long start) {
    if (times.isPresent()) {
      times.get().add(title, System.nanoTime() - start);
    }
  }

  private static void stopAtError(List<Diagnostic> diagnostics, Consumer<Diagnostic> remarks) {
    for (Diagnostic diagnostic : diagnostics) {
      if (diagnostic.severity() == Severity.ERROR) {
        throw new DiagnosticException(diagnostics);
      }
    }
    diagnostics.forEach(remarks);
  }
}
