package dev.opdef.standard.internal.shaped;

import dev.opdef.dsl.Written;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.ElementsAttribute;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.TensorType;
import java.util.Optional;
import java.util.function.Consumer;

/** The type of a global buffer, and the contents whose type follows from it. */
public final class GlobalDirective {
  private GlobalDirective() {}

  /** Returns the type of the elements attribute that fills a buffer. */
  public static TensorType contentsType(MemRefType buffer) {
    return TensorType.of(buffer.shape(), buffer.elementType());
  }

  /** Reads the type, and {@code = contents} if that follows. */
  public static void parseTypeAndContents(
      OpParser parser, Consumer<MemRefType> type, Consumer<Attribute> contents) {
    int position = parser.position();
    MemRefType buffer = parser.type(MemRefType.class);
    if (!buffer.shape().isStatic()) {
      throw parser.error(position, "a global needs a static shape, but has '" + buffer + "'");
    }
    type.accept(buffer);
    if (parser.accept("=")) {
      contents.accept(
          parser.accept("uninitialized") ? UnitAttribute.UNIT : elements(parser, buffer));
    }
  }

  private static Attribute elements(OpParser parser, MemRefType buffer) {
    int position = parser.position();
    if (!(buffer.elementType() instanceof MemRefType)
        && parser.attribute(contentsType(buffer)) instanceof ElementsAttribute elements) {
      return elements;
    }
    throw parser.error(position, "expected 'uninitialized' or the elements of '" + buffer + "'");
  }

  /** Writes the type, and the contents if there are any. */
  @Written("$0 [= (uninitialized | dense<ELEMENTS>)]?")
  public static void printTypeAndContents(
      OpPrinter printer, MemRefType type, Optional<Attribute> contents) {
    printer.type(type);
    if (contents.orElse(null) instanceof UnitAttribute) {
      printer.text(" = uninitialized");
    } else if (contents.isPresent()) {
      printer.text(" = ").attributeWithoutType(contents.get());
    }
  }
}
