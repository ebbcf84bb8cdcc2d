package dev.opdef.ir.internal.text;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DialectAttribute;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.ir.type.DenseElementType;
import dev.opdef.ir.type.DialectType;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.TypeFirstElementType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A hand-written dialect with one type or attribute of each kind that the text layer tells apart.
 */
final class DemoSyntax implements DialectSyntax {
  interface DemoType extends DialectType {
    @Override
    default String dialect() {
      return "demo";
    }
  }

  record Grid(Shape shape, Type elementType) implements DemoType, ShapedType {
    @Override
    public String mnemonic() {
      return "flat.grid";
    }

    @Override
    public void printBody(Printer printer) {
      printer.text("<").dimensions(shape).type(elementType).text(">");
    }
  }

  record Code() implements DemoType, DenseElementType {
    @Override
    public String mnemonic() {
      return "code";
    }

    @Override
    public void printBody(Printer printer) {}

    @Override
    public Type storageType() {
      return IntegerType.I8;
    }
  }

  record Scaled() implements DemoType, TypeFirstElementType {
    @Override
    public String mnemonic() {
      return "scaled";
    }

    @Override
    public void printBody(Printer printer) {}

    @Override
    public Type storageType() {
      return FloatType.F4E2M1FN;
    }
  }

  record Mode(String word) implements DialectAttribute {
    @Override
    public String dialect() {
      return "demo";
    }

    @Override
    public String mnemonic() {
      return "mode";
    }

    @Override
    public void printBody(Printer printer) {
      printer.text(word);
    }
  }

  @Override
  public boolean isLoaded(String dialect) {
    return dialect.equals("demo");
  }

  @Override
  public @Nullable Type parseType(String dialect, String mnemonic, Parser parser) {
    return switch (mnemonic) {
      case "flat.grid" -> parseTypeBody(Grid.class, parser);
      case "code" -> new Code();
      case "scaled" -> new Scaled();
      default -> null;
    };
  }

  @Override
  public @Nullable Attribute parseAttribute(String dialect, String mnemonic, Parser parser) {
    return mnemonic.equals("mode") ? parseAttributeBody(Mode.class, parser) : null;
  }

  @Override
  public @Nullable Type parseTypeBody(Class<?> javaType, Parser parser) {
    if (javaType != Grid.class) {
      return null;
    }
    parser.expect("<");
    Grid grid = new Grid(parser.dimensions(), parser.type());
    parser.expect(">");
    return grid;
  }

  @Override
  public @Nullable Attribute parseAttributeBody(Class<?> javaType, Parser parser) {
    return javaType == Mode.class ? new Mode(parser.keyword()) : null;
  }

  @Override
  public List<String> typeMnemonics(String dialect) {
    return List.of("code", "flat.grid", "scaled");
  }

  @Override
  public List<String> attributeMnemonics(String dialect) {
    return List.of("mode");
  }
}
