package dev.opdef.core.internal.example;

import dev.opdef.ir.Context;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.DiagnosticRenderer;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.spi.RetiredForm;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The text of one example.
 *
 * @param label what stands for a file's name in its locations
 */
public record ExampleText(String label, String text, ParseOptions options) {
  /** Returns one of the examples of the op, type or attribute {@code name}. */
  public static ExampleText of(String name, List<String> examples, int index) {
    String number = examples.size() == 1 ? "" : " " + (index + 1);
    return labelled(name + " example" + number, examples.get(index));
  }

  static ExampleText labelled(String label, String text) {
    return new ExampleText(
        "<" + label + ">", text, ParseOptions.DEFAULT.withFreeValues(true).withVerification(false));
  }

  /** Returns this example as old text, to which some retired forms are applied. */
  ExampleText upgradedBy(Predicate<RetiredForm> forms) {
    return new ExampleText(label, text, options.withForms(forms));
  }

  /** Returns another text under the same label. */
  ExampleText withText(String other) {
    return new ExampleText(label, other, options);
  }

  /** Reads it, unverified. The values that it does not define are the module's arguments. */
  ModuleOp parse(Context context) {
    byte[] bytes = bytes();
    return (ModuleOp) context.parse(label, bytes, 0, bytes.length, options);
  }

  /** Returns an error about the example as a whole. */
  DiagnosticException error(String message) {
    return new DiagnosticException(Diagnostic.error(Location.UNKNOWN, message));
  }

  /**
   * Throws unless this text, a {@code becomes}, is valid and agrees with what is left.
   *
   * @param actor "rule" or "pass"
   */
  void requireStated(String actor, String left, BooleanSupplier agrees) {
    String problem = "what is left is not what 'becomes' says";
    try {
      if (agrees.getAsBoolean()) {
        return;
      }
    } catch (DiagnosticException invalid) {
      problem = "'becomes' is not valid: " + invalid.diagnostics().get(0).message();
    }
    throw error(problem + ". The " + actor + " leaves:\n" + left.indent(2).stripTrailing());
  }

  /** Returns the lines that say why the example fails, of which the first names it. */
  public String explain(RuntimeException fault) {
    if (!(fault instanceof DiagnosticException refusal)) {
      String frame =
          Stream.of(fault.getStackTrace()).findFirst().map(top -> " at " + top).orElse("");
      return label + ": error: the dialect's code threw " + fault + frame + "\n";
    }
    DiagnosticRenderer renderer = new DiagnosticRenderer(label, bytes());
    String lines =
        refusal.diagnostics().stream().map(renderer::render).collect(Collectors.joining());
    return lines.startsWith(label) ? lines : label + ": " + lines;
  }

  private byte[] bytes() {
    return text.getBytes(StandardCharsets.UTF_8);
  }
}
