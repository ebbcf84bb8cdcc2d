package dev.opdef.ir.internal.text;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.bytes.Utf8;
import dev.opdef.ir.internal.text.parse.Source;
import dev.opdef.ir.internal.text.parse.TextParser;
import dev.opdef.ir.internal.text.print.Aliases;
import dev.opdef.ir.internal.text.print.TextPrinter;
import dev.opdef.ir.location.FileLocation;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Runs the parser and the printer on small texts, with a made-up dialect {@code demo} loaded. */
final class Texts {
  private Texts() {}

  static TextParser parser(String text) {
    byte[] bytes = Utf8.encode(text);
    return new TextParser(new Source("in.mlir", bytes), 0, bytes.length, new DemoSyntax(), true);
  }

  /** Reads a text of one attribute, which aliases and resources may surround. */
  static Attribute read(String text) {
    TextParser parser = parser(text);
    skipEntries(parser);
    parser.accept("value");
    Attribute attribute = parser.attribute();
    skipEntries(parser);
    parser.finish();
    return attribute;
  }

  /**
   * Reads aliases and resources. An attribute that starts as an alias does must follow {@code
   * value}.
   */
  static void skipEntries(TextParser parser) {
    boolean more = true;
    while (more) {
      more = parser.topLevelEntry();
    }
  }

  /** Returns {@code line:column: message} for a text that is refused. */
  static String refusal(String text) {
    return describe(assertThrows(DiagnosticException.class, () -> read(text)));
  }

  static String describe(DiagnosticException refusal) {
    Diagnostic diagnostic = refusal.diagnostics().get(0);
    FileLocation place = diagnostic.fileLocation().orElseThrow();
    return place.line() + ":" + place.column() + ": " + diagnostic.message();
  }

  /** Prints an attribute as a whole output, with its aliases and resources. */
  static String printFile(Attribute attribute) {
    Aliases aliases = new Aliases();
    aliases.visit(attribute);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    TextPrinter printer = new TextPrinter(bytes, aliases);
    printer.aliasDefinitions(false);
    printer.text("value ").attribute(attribute).text("\n");
    printer.resources(List.of());
    printer.flush();
    return bytes.toString(StandardCharsets.UTF_8);
  }
}
