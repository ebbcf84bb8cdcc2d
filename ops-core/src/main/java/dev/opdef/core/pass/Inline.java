package dev.opdef.core.pass;

import dev.opdef.dsl.Default;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.PassDef;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Severity;
import dev.opdef.ir.pass.PassManager;
import dev.opdef.ir.pass.PassOptionException;
import dev.opdef.ir.pass.Passes;
import dev.opdef.ir.pass.Pipeline;
import dev.opdef.ir.pass.Transform;
import java.util.List;
import java.util.function.Consumer;

/**
 * Replaces calls by the bodies of their functions, and erases the private functions that nothing
 * uses. Recursive functions stay, and so do those that hold an unregistered op.
 *
 * @param loader what finds the dialects and the passes
 * @param defaultPipeline the passes that simplify each function once its calls are inlined
 * @param maxIterations how often to start again, when simplifying has made new calls
 * @param maxGrowth the most ops that may be added, past which the pass fails
 */
@PassDef(name = "inline", standard = true)
@Example(
    value =
        """
    func.func private @same(%x: i32) -> i32 {
      return %x : i32
    }
    func.func @f(%x: i32) -> i32 {
      %y = call @same(%x) : (i32) -> i32
      return %y : i32
    }""",
    becomes =
        """
    func.func @f(%x: i32) -> i32 {
      return %x : i32
    }""")
public record Inline(
    ClassLoader loader,
    @Default("canonicalize") String defaultPipeline,
    @Default("4") int maxIterations,
    @Default("1000000") long maxGrowth)
    implements Transform {
  /**
   * Checks the options.
   *
   * @throws IllegalArgumentException if a number is not positive
   */
  public Inline {
    if (maxIterations < 1 || maxGrowth < 1) {
      throw new IllegalArgumentException("max-iterations and max-growth are at least 1");
    }
  }

  /** Makes the pass with no options, for the installed dialects. */
  public Inline() {
    this(Thread.currentThread().getContextClassLoader(), "canonicalize", 4, 1_000_000);
  }

  @Override
  public void run(Operation root, Consumer<Diagnostic> report) {
    LiveSymbols.requireTable(root, "inline");
    Context context = Context.withDialects(loader);
    Pipeline simplify = pipeline(root, context);
    Inliner inliner =
        new Inliner(
            new Splicer(context),
            maxGrowth,
            function -> {
              List<Diagnostic> found = PassManager.DEFAULT.run(simplify, function);
              if (found.stream().anyMatch(each -> each.severity() == Severity.ERROR)) {
                throw new DiagnosticException(found);
              }
              found.forEach(report);
            });
    inliner.run(root, maxIterations);
  }

  private Pipeline pipeline(Operation root, Context context) {
    try {
      return defaultPipeline.isBlank()
          ? Pipeline.EMPTY
          : Passes.of(loader).parse("any(" + defaultPipeline + ")", context);
    } catch (PassOptionException unknown) {
      throw new DiagnosticException(
          Diagnostic.error(root.location(), "inline: default-pipeline: " + unknown.getMessage()));
    }
  }
}
