package dev.opdef.ir.text;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.bytes.Utf8;
import dev.opdef.ir.internal.text.BuiltinOnlySyntax;
import dev.opdef.ir.internal.text.KeptText;
import dev.opdef.ir.internal.text.parse.Source;
import dev.opdef.ir.internal.text.parse.TextParser;
import dev.opdef.ir.internal.text.print.TextPrinter;
import dev.opdef.ir.kind.ParameterKind;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What follows the name of a type or an attribute whose syntax is not declared. It is kept as it
 * was read, but with aliases written out. Two are equal if they differ only in white space.
 *
 * <pre>{@code
 * @TypeDef(name = "struct")
 * @Format("`` $text")
 * public interface StructType extends Type {
 *   @Param @Storage(Verbatim.Kind.class) Verbatim text();
 * }
 * }</pre>
 */
public final class Verbatim {
  /** Strings, and between them the types and attributes that mean something only in their file. */
  private final List<Object> pieces;

  private final List<Object> significant;

  private Verbatim(List<Object> pieces) {
    this.pieces = List.copyOf(pieces);
    significant =
        pieces.stream()
            .map(piece -> piece instanceof String text ? KeptText.withoutSpace(text) : piece)
            .toList();
  }

  /**
   * Takes a body, such as {@code <(i32, f32)>}.
   *
   * @throws DiagnosticException if its brackets or quotes do not match, or it names an alias
   */
  public static Verbatim of(String text) {
    // Brackets around it make the parser match those within.
    byte[] bytes = Utf8.encode("<" + text + ">");
    Source source = new Source("<text>", bytes);
    TextParser parser = new TextParser(source, 0, bytes.length, BuiltinOnlySyntax.INSTANCE, false);
    List<Object> pieces = new ArrayList<>(parser.verbatimBody());
    parser.finish();
    int last = pieces.size() - 1;
    pieces.set(0, ((String) pieces.get(0)).substring(1));
    pieces.set(last, ((String) pieces.get(last)).replaceFirst(">\\z", ""));
    pieces.removeIf(""::equals);
    return new Verbatim(pieces);
  }

  private void print(Printer printer) {
    for (Object piece : pieces) {
      if (piece instanceof Attribute attribute) {
        printer.attribute(attribute);
      } else if (piece instanceof Type type) {
        printer.type(type);
      } else {
        printer.text((String) piece);
      }
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Verbatim that && significant.equals(that.significant);
  }

  @Override
  public int hashCode() {
    return significant.hashCode();
  }

  /** Returns the text. */
  @Override
  public String toString() {
    TextPrinter printer = new TextPrinter();
    print(printer);
    return printer.toString();
  }

  /**
   * Stores a parameter that is all of the body. Where the name is left out, as in an op's format,
   * that is one pair of angle brackets and their content.
   */
  @Constraint("any text")
  public static final class Kind implements ParameterKind<Verbatim> {
    /** For generated code. */
    public Kind() {}

    @Override
    public boolean startsAt(Parser parser) {
      return parser.at("<");
    }

    @Override
    public Verbatim parse(Parser parser) {
      return new Verbatim(((TextParser) parser).verbatimBody());
    }

    @Override
    public void print(Printer printer, Verbatim value) {
      value.print(printer);
    }
  }
}
