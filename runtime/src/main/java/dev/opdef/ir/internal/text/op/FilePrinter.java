package dev.opdef.ir.internal.text.op;

import dev.opdef.dsl.trait.IsolatedFromAbove;
import dev.opdef.ir.Operation;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.internal.text.ExternalResource;
import dev.opdef.ir.internal.text.print.Aliases;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Writes an op at the top as a file, and any other op alone. */
public final class FilePrinter {
  private static final int MAX_EXCERPT = 400;

  private FilePrinter() {}

  /** Writes an op, in the generic form unless it is known or found to be {@code verified}. */
  public static void print(Operation op, PrintOptions options, boolean verified, OutputStream out)
      throws IOException {
    // Custom printers may rely on all that the verifier checks.
    boolean generic = options.generic() || !(verified || op.verify().isEmpty());
    Forms forms = new Forms(new Style(generic, options.debugInfo()), /* tries= */ true);
    try {
      if (op.parentBlock().isEmpty()) {
        printFile(op, forms, out);
      } else {
        OperationPrinter printer =
            new OperationPrinter(
                out, new Aliases(), forms, new ValueNames(scopeOf(op), generic, unused -> {}));
        printer.operation(op);
        printer.flush();
      }
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /** Writes a verified op as a file, in the custom form even where that does not read back. */
  public static void printUntried(Operation top, OutputStream out) {
    Style style = new Style(/* generic= */ false, /* debugInfo= */ false);
    printFile(top, new Forms(style, /* tries= */ false), out);
  }

  /** Returns the start of an op's generic form, for a message. */
  public static String excerpt(Operation op) {
    String text = PrintOptions.DEFAULT.withGeneric(true).text(op);
    String line = text.lines().findFirst().orElse("");
    int length = Math.min(line.length(), MAX_EXCERPT);
    return length == text.length() ? text : line.substring(0, length) + "...";
  }

  private static void printFile(Operation top, Forms forms, OutputStream out) {
    Style style = forms.style();
    AliasProbe probe = new AliasProbe();
    ValueNames names = new ValueNames(top, style.generic(), probe);
    Aliases aliases =
        style.debugInfo() || probe.foundAny() ? AliasCollector.collect(top, forms) : new Aliases();
    List<ExternalResource> foreign = ForeignResources.of(top);
    OperationPrinter printer = new OperationPrinter(out, aliases, forms, names);
    if (!foreign.isEmpty()) {
      printer.hide(top, ForeignResources.ATTRIBUTE);
    }
    printer.aliasDefinitions(false);
    printer.operation(top);
    printer.text("\n");
    printer.aliasDefinitions(true);
    printer.resources(foreign);
    printer.flush();
  }

  /** Returns the smallest op that holds all values that {@code op} uses and defines. */
  private static Operation scopeOf(Operation op) {
    if (op.has(IsolatedFromAbove.class) && op.operandCount() + op.resultCount() == 0) {
      return op;
    }
    Operation scope = op;
    do {
      scope = scope.parentOp().orElse(scope);
    } while (!scope.has(IsolatedFromAbove.class) && scope.parentOp().isPresent());
    return scope;
  }
}
