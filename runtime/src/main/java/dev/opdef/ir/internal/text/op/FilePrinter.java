package dev.opdef.ir.internal.text.op;

import dev.opdef.dsl.trait.IsolatedFromAbove;
import dev.opdef.ir.Operation;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.internal.bytes.Utf8;
import dev.opdef.ir.internal.load.ForeignResources;
import dev.opdef.ir.internal.text.print.Aliases;
import dev.opdef.ir.internal.text.print.DataLimits;
import dev.opdef.ir.internal.text.print.TextPrinter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** Writes an op at the top as a file, and any other op alone. */
public final class FilePrinter {
  private static final int MAX_EXCERPT = 400;

  private FilePrinter() {}

  /** Writes an op, in the generic form unless it is known or found to be {@code verified}. */
  public static void print(Operation op, Style style, boolean verified, OutputStream out)
      throws IOException {
    try {
      printWith(formsFor(op, style, verified), op, out);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /** Writes an attribute alone. */
  public static void print(Attribute attribute, Style style, OutputStream out) throws IOException {
    TextPrinter printer =
        new TextPrinter(out, new Aliases()) {
          @Override
          protected DataLimits limits() {
            return style.limits();
          }
        };
    try {
      printer.attribute(attribute);
      printer.flush();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /** Returns what is written for an op. */
  public static String text(Operation op, Style style, boolean verified) {
    return text(op, formsFor(op, style, verified));
  }

  /** Returns the custom form of a verified op, even where that does not read back. */
  public static String untriedText(Operation op) {
    return text(op, new Forms(Style.DEFAULT, /* tries= */ false));
  }

  /** Returns the start of an op's generic form, for a message. */
  public static String excerpt(Operation op) {
    String text = PrintOptions.DEFAULT.withGeneric(true).text(op);
    String line = text.lines().findFirst().orElse("");
    int length = Math.min(line.length(), MAX_EXCERPT);
    return length == text.length() ? text : line.substring(0, length) + "...";
  }

  private static Forms formsFor(Operation op, Style style, boolean verified) {
    // Custom printers may rely on all that the verifier checks.
    boolean generic = style.generic() || !(verified || op.verify().isEmpty());
    return new Forms(style.withGeneric(generic), /* tries= */ true);
  }

  private static String text(Operation op, Forms forms) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    printWith(forms, op, out);
    byte[] bytes = out.toByteArray();
    return Utf8.decode(bytes, 0, bytes.length);
  }

  private static void printWith(Forms forms, Operation op, OutputStream out) {
    if (op.parentBlock().isEmpty() && !forms.style().localScope()) {
      printFile(op, forms, out);
    } else {
      printAlone(op, forms, out);
    }
  }

  private static void printFile(Operation top, Forms forms, OutputStream out) {
    Style style = forms.style();
    AliasProbe probe = new AliasProbe();
    ValueNames names = new ValueNames(top, style.generic(), probe);
    Aliases aliases =
        style.debugInfo() || probe.foundAny() ? AliasCollector.collect(top, forms) : new Aliases();
    OperationPrinter printer = OperationPrinter.ofFile(out, aliases, forms, names);
    hideResources(top, printer);
    printer.aliasDefinitions(false);
    printer.operation(top);
    printer.text("\n");
    printer.aliasDefinitions(true);
    printer.resources(ForeignResources.of(top));
    printer.flush();
  }

  private static void printAlone(Operation op, Forms forms, OutputStream out) {
    ValueNames names = new ValueNames(scopeOf(op), forms.style().generic(), unused -> {});
    OperationPrinter printer = new OperationPrinter(out, new Aliases(), forms, names.reader());
    hideResources(op, printer);
    printer.operation(op);
    printer.flush();
  }

  private static void hideResources(Operation op, OperationPrinter printer) {
    if (op.parentBlock().isEmpty() && !ForeignResources.of(op).isEmpty()) {
      printer.hide(op, ForeignResources.ATTRIBUTE);
    }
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
