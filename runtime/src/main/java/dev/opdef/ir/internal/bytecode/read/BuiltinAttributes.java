package dev.opdef.ir.internal.bytecode.read;

import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseArrayAttribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.DenseStringsAttribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.attribute.DistinctAttribute;
import dev.opdef.ir.attribute.ElementsAttribute;
import dev.opdef.ir.attribute.SparseElementsAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.attribute.TypeAttribute;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.internal.bytecode.AttributeCode;
import dev.opdef.ir.internal.bytes.Utf8;
import dev.opdef.ir.internal.number.Packing;
import dev.opdef.ir.internal.number.RawElements;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.type.DenseElementType;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the fields of builtin attributes and of locations. */
final class BuiltinAttributes {
  private BuiltinAttributes() {}

  static Attribute read(long number, Fields in) {
    AttributeCode code = AttributeCode.of(number);
    if (code == null) {
      throw in.error("no builtin attribute has the code " + Long.toUnsignedString(number));
    }
    return switch (code) {
      case ARRAY -> ArrayAttribute.of(in.<Attribute>list(in::attribute));
      case DICTIONARY -> dictionary(in);
      case STRING -> StringAttribute.of(in.string());
      case TYPED_STRING -> StringAttribute.of(in.string()).withType(in.type());
      case FLAT_SYMBOL -> SymbolRefAttribute.of(in.name());
      case SYMBOL ->
          SymbolRefAttribute.of(in.name(), in.list(() -> flatSymbol(in)).toArray(new String[0]));
      case TYPE -> TypeAttribute.of(in.type());
      case UNIT -> UnitAttribute.UNIT;
      case INTEGER, FLOAT -> number(in, code == AttributeCode.FLOAT);
      case DISTINCT -> DistinctAttribute.create(in.attribute());
      case DENSE_RESOURCE -> in.entries().resources.read(in.type(ShapedType.class), in.in());
      case DENSE_ARRAY -> denseArray(in);
      case DENSE_NUMBERS -> denseNumbers(in);
      case DENSE_STRINGS -> denseStrings(in);
      case SPARSE ->
          new SparseElementsAttribute(
              in.type(ShapedType.class),
              in.attribute(DenseElementsAttribute.class),
              in.attribute(ElementsAttribute.class));
      case UNKNOWN -> Location.UNKNOWN;
      case FILE_PLACE -> Location.file(in.name(), position(in), position(in));
      case FILE_RANGE -> fileRange(in);
      case NAME -> Location.name(in.name(), in.location());
      case CALL_SITE -> Location.callSite(in.location(), in.location());
      case FUSED -> Location.fused(in.<Location>list(in::location));
      case FUSED_WITH_METADATA -> Location.fused(in.<Location>list(in::location), in.attribute());
    };
  }

  private static DictionaryAttribute dictionary(Fields in) {
    Map<String, Attribute> entries = new HashMap<>();
    for (int left = in.count("entries"); left > 0; left--) {
      String name = in.name();
      if (entries.put(name, in.attribute()) != null) {
        throw in.error("duplicate key '" + name + "' in dictionary attribute");
      }
    }
    return DictionaryAttribute.of(entries);
  }

  private static String flatSymbol(Fields in) {
    SymbolRefAttribute symbol = in.attribute(SymbolRefAttribute.class);
    if (!symbol.isFlat()) {
      throw in.error("a part of a symbol reference has parts itself");
    }
    return symbol.root();
  }

  private static Attribute number(Fields in, boolean isFloat) {
    Type type = in.type();
    if (type instanceof FloatType != isFloat) {
      throw in.error("a float, and no other number, has a float type");
    }
    return in.number(type);
  }

  private static DenseArrayAttribute denseArray(Fields in) {
    Type elementType = in.type();
    RawElements.checkWidth(Packing.of(elementType));
    // Elements of no bits take no room, so the size of the file bounds them.
    long size = in.unsigned();
    if (size < 0 || size > Math.min(in.in().fileSize(), Integer.MAX_VALUE)) {
      throw in.error(
          "the file cannot hold an array of " + Long.toUnsignedString(size) + " elements");
    }
    return DenseArrayAttribute.ofBuffer(elementType, (int) size, in.blob());
  }

  private static DenseElementsAttribute denseNumbers(Fields in) {
    ShapedType type = staticType(in);
    Packing packing = Packing.of(type.elementType());
    RawElements.checkWidth(packing);
    ByteBuffer data = in.blob();
    if (!RawElements.areBits(type)) {
      return Cursor.isWorthKeeping(data)
          ? DenseElementsAttribute.viewOf(type, data)
          : DenseElementsAttribute.ofBuffer(type, data);
    }
    byte[] unpacked = RawElements.unpack(type, packing, Cursor.copyOf(data));
    if (unpacked == null) {
      throw in.error(
          data.remaining() + " bytes are not " + type.shape().elementCount() + " booleans");
    }
    return DenseElementsAttribute.wrap(type, unpacked);
  }

  private static Attribute denseStrings(Fields in) {
    ShapedType type = staticType(in);
    int count = in.unsigned() != 0 ? 1 : in.in().checkCount(type.shape().elementCount(), "strings");
    List<String> values = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      values.add(in.string());
    }
    Attribute strings = DenseStringsAttribute.of(type, values);
    // MLIR 22 takes the data of a dialect's element type for a string. The parser tells them apart.
    return count == 1 && type.elementType() instanceof DenseElementType
        ? in.entries().parse(Utf8.encode(strings.toString()))
        : strings;
  }

  private static ShapedType staticType(Fields in) {
    ShapedType type = in.type(ShapedType.class);
    if (!type.shape().isStatic()) {
      throw in.error("elements literal type must have static shape");
    }
    return type;
  }

  private static Location fileRange(Fields in) {
    String file = in.name();
    int count = in.count("numbers");
    if (count > 4) {
      throw in.error("a range in a file has at most 4 numbers");
    }
    int line = count > 0 ? position(in) : 0;
    int column = count > 1 ? position(in) : 0;
    int endLine = count > 3 ? position(in) : line;
    return Location.range(file, line, column, endLine, count > 2 ? position(in) : column);
  }

  private static int position(Fields in) {
    long number = in.unsigned();
    if (number >>> Integer.SIZE != 0) {
      throw in.error("a line or a column has at most 32 bits");
    }
    return (int) number;
  }
}
