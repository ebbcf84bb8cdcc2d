package dev.opdef.core.internal.example;

import dev.opdef.ir.Context;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Severity;
import dev.opdef.ir.pass.DeclaredPass;
import dev.opdef.ir.pass.PassManager;
import dev.opdef.ir.pass.PassOptionException;
import dev.opdef.ir.pass.Passes;
import dev.opdef.ir.pass.Pipeline;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs the declared passes on their examples. */
public final class PassExamples {
  private final Context context;
  private final Framer framer;
  private final List<DeclaredPass> passes;

  public PassExamples(Context context, ClassLoader loader) {
    this.context = context;
    framer = new Framer(context);
    passes =
        Passes.of(loader).all().stream()
            .filter(DeclaredPass.class::isInstance)
            .map(DeclaredPass.class::cast)
            .toList();
  }

  /** Returns the names of the passes. */
  public List<String> names() {
    return passes.stream().map(DeclaredPass::name).toList();
  }

  /**
   * Returns the passes of some names, and those whose examples use a dialect of one; all for none.
   * A standard pass must be named once the dialects of its examples are missing or superseded.
   */
  public List<DeclaredPass> select(List<String> names) {
    return passes.stream()
        .filter(
            pass ->
                names.contains(pass.name())
                    || ((names.isEmpty() || names.stream().anyMatch(name -> uses(pass, name)))
                        && (!pass.isStandard() || hasItsDialects(pass))))
        .toList();
  }

  private static boolean uses(DeclaredPass pass, String dialect) {
    Pattern mention = Pattern.compile("(?<![\\w.%@^])" + Pattern.quote(dialect) + "\\.\\w");
    return textsOf(pass).anyMatch(mention.asPredicate());
  }

  private boolean hasItsDialects(DeclaredPass pass) {
    try {
      textsOf(pass).forEach(text -> ExampleText.labelled(pass.name(), text).parse(context));
      return context.dialects().stream().noneMatch(context::lacksCompanion);
    } catch (DiagnosticException unknown) {
      return false;
    }
  }

  private static Stream<String> textsOf(DeclaredPass pass) {
    return pass.examples().stream().flatMap(each -> Stream.of(each.text(), each.becomes()));
  }

  /**
   * Runs a pass on an example.
   *
   * @throws DiagnosticException if it fails, or leaves what is invalid or not as stated
   */
  public void check(DeclaredPass pass, DeclaredPass.Example example, ExampleText text) {
    ModuleOp program = framer.complete(text);
    List<Diagnostic> found = PassManager.DEFAULT.run(pipeline(pass, example, text), program);
    if (found.stream().anyMatch(each -> each.severity() == Severity.ERROR)) {
      throw new DiagnosticException(found);
    }
    if (!example.becomes().isEmpty()) {
      ExampleText becomes = text.withText(example.becomes());
      String left = program.toString();
      becomes.requireStated("pass", left, () -> left.equals(framer.complete(becomes).toString()));
    }
  }

  private static Pipeline pipeline(
      DeclaredPass pass, DeclaredPass.Example example, ExampleText text) {
    try {
      return Pipeline.EMPTY.then(pass, example.options());
    } catch (PassOptionException refusal) {
      throw text.error("in 'options', " + refusal.getMessage());
    }
  }
}
