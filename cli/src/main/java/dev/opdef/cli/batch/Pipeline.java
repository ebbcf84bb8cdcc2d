package dev.opdef.cli.batch;

import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.call.Options;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Severity;
import dev.opdef.ir.pass.Pass;
import dev.opdef.ir.pass.PassOptionException;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Consumer;

/** The passes of one call: a flag for each that is installed, and those given, in their order. */
public final class Pipeline {
  private record Request(Pass pass, String options) {}

  private final List<Request> requests = new ArrayList<>();

  /** Declares a flag for each pass that the loader finds. */
  public Pipeline(Options options, ClassLoader loader) {
    List<Pass> passes = new ArrayList<>();
    for (Pass pass : ServiceLoader.load(Pass.class, loader)) {
      passes.add(pass);
    }
    // Comparator.comparing is linked anew in each JVM, as the class-data archive cannot hold it.
    passes.sort((one, other) -> one.name().compareTo(other.name()));
    for (Pass pass : passes) {
      if (options.has(pass.name())) {
        throw CommandException.failure(
            "the pass "
                + pass.getClass().getName()
                + " asks for --"
                + pass.name()
                + ", which is taken");
      }
      options.each(
          pass.name(), "OPTIONS", pass.summary(), text -> requests.add(new Request(pass, text)));
    }
  }

  /** Reads the options of the passes that were asked for. */
  public List<Pass.Configured> configure() {
    List<Pass.Configured> passes = new ArrayList<>();
    for (Request request : requests) {
      try {
        passes.add(request.pass().configure(request.options()));
      } catch (PassOptionException e) {
        throw CommandException.badCall("--" + request.pass().name() + ": " + e.getMessage());
      }
    }
    return passes;
  }

  /**
   * Verifies the IR, runs passes, and verifies what each leaves.
   *
   * @throws DiagnosticException at the first that fails
   */
  public static void run(
      List<Pass.Configured> passes, Operation root, Consumer<Diagnostic> remarks) {
    stopAtError(root.verify(), remarks);
    for (Pass.Configured pass : passes) {
      stopAtError(pass.run(root), remarks);
      if (pass.changesIr()) {
        stopAtError(root.verify(), remarks);
      }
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
