package dev.opdef.ir.internal.bytecode.write;

import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseArrayAttribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.DenseResourceAttribute;
import dev.opdef.ir.attribute.DenseStringsAttribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.attribute.DistinctAttribute;
import dev.opdef.ir.attribute.ElementsAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.SparseElementsAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.attribute.TypeAttribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.internal.bytecode.AttributeCode;
import dev.opdef.ir.internal.number.RawElements;
import dev.opdef.ir.location.BinaryLocation;
import dev.opdef.ir.location.CallSiteLocation;
import dev.opdef.ir.location.FileLocation;
import dev.opdef.ir.location.FusedLocation;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.location.NameLocation;
import dev.opdef.ir.type.DenseElementType;
import dev.opdef.ir.type.NoneType;

/** Writes the codes and fields of builtin attributes and of locations. */
final class BuiltinAttributes {
  private BuiltinAttributes() {}

  /** Writes an attribute, or nothing if it has no code. */
  static void write(Attribute attribute, EntryWriter out) {
    if (attribute instanceof IntegerAttribute || attribute instanceof FloatAttribute) {
      TypedAttribute number = (TypedAttribute) attribute;
      start(number instanceof FloatAttribute ? AttributeCode.FLOAT : AttributeCode.INTEGER, out);
      out.type(number.type());
      out.number(number);
    } else if (attribute instanceof StringAttribute string) {
      string(string, out);
    } else if (attribute instanceof DenseArrayAttribute array) {
      start(AttributeCode.DENSE_ARRAY, out);
      out.type(array.elementType());
      out.unsigned(array.size());
      out.blob(array.asByteBuffer());
    } else if (attribute instanceof ElementsAttribute elements) {
      elements(elements, out);
    } else if (attribute instanceof Location location) {
      location(location, out);
    } else if (attribute instanceof ArrayAttribute array) {
      start(AttributeCode.ARRAY, out);
      out.list(array.elements(), out::attribute);
    } else if (attribute instanceof DictionaryAttribute dictionary) {
      dictionary(dictionary, out);
    } else if (attribute instanceof SymbolRefAttribute symbol) {
      symbol(symbol, out);
    } else if (attribute instanceof TypeAttribute type) {
      start(AttributeCode.TYPE, out);
      out.type(type.value());
    } else if (attribute instanceof DistinctAttribute distinct) {
      start(AttributeCode.DISTINCT, out);
      out.attribute(distinct.referenced());
    } else if (attribute instanceof UnitAttribute) {
      start(AttributeCode.UNIT, out);
    }
  }

  private static void start(AttributeCode code, EntryWriter out) {
    out.unsigned(code.code());
  }

  private static void string(StringAttribute string, EntryWriter out) {
    boolean typed = !(string.type() instanceof NoneType);
    start(typed ? AttributeCode.TYPED_STRING : AttributeCode.STRING, out);
    out.string(string.value());
    if (typed) {
      out.type(string.type());
    }
  }

  private static void dictionary(DictionaryAttribute dictionary, EntryWriter out) {
    start(AttributeCode.DICTIONARY, out);
    out.unsigned(dictionary.size());
    for (int i = 0; i < dictionary.size(); i++) {
      out.attribute(StringAttribute.of(dictionary.nameAt(i)));
      out.attribute(dictionary.valueAt(i));
    }
  }

  private static void symbol(SymbolRefAttribute symbol, EntryWriter out) {
    start(symbol.isFlat() ? AttributeCode.FLAT_SYMBOL : AttributeCode.SYMBOL, out);
    out.attribute(StringAttribute.of(symbol.root()));
    if (!symbol.isFlat()) {
      out.list(symbol.nested(), name -> out.attribute(SymbolRefAttribute.of(name)));
    }
  }

  private static void elements(ElementsAttribute elements, EntryWriter out) {
    // MLIR 22 has no numbers of a dialect's type, and reads their text as a string.
    if (elements instanceof DenseElementsAttribute dense
        && !(dense.type().elementType() instanceof DenseElementType)) {
      start(AttributeCode.DENSE_NUMBERS, out);
      out.type(dense.type());
      out.blob(RawElements.of(dense));
    } else if (elements instanceof DenseResourceAttribute resource) {
      start(AttributeCode.DENSE_RESOURCE, out);
      out.type(resource.type());
      out.unsigned(out.resources.handleOf(resource));
    } else if (elements instanceof DenseStringsAttribute strings) {
      start(AttributeCode.DENSE_STRINGS, out);
      out.type(strings.type());
      out.unsigned(strings.isSplat() ? 1 : 0);
      strings.values().forEach(out::string);
    } else if (elements instanceof SparseElementsAttribute sparse) {
      start(AttributeCode.SPARSE, out);
      out.type(sparse.type());
      out.attribute(sparse.indices());
      out.attribute(sparse.values());
    }
  }

  private static void location(Location location, EntryWriter out) {
    if (location instanceof FileLocation place) {
      writePlace(place, out.numberOf(StringAttribute.of(place.file())), out);
    } else if (location instanceof NameLocation name) {
      start(AttributeCode.NAME, out);
      out.attribute(StringAttribute.of(name.name()));
      out.attribute(name.child());
    } else if (location instanceof CallSiteLocation call) {
      start(AttributeCode.CALL_SITE, out);
      out.attribute(call.callee());
      out.attribute(call.caller());
    } else if (location instanceof FusedLocation fused) {
      start(
          fused.metadata().isPresent() ? AttributeCode.FUSED_WITH_METADATA : AttributeCode.FUSED,
          out);
      out.list(fused.locations(), out::attribute);
      fused.metadata().ifPresent(out::attribute);
    } else if (location instanceof BinaryLocation binary) {
      location(
          Location.name(binary.instruction(), Location.file(binary.file(), 0, binary.wordOffset())),
          out);
    } else {
      start(AttributeCode.UNKNOWN, out);
    }
  }

  static boolean isRange(FileLocation place) {
    return place.endLine() != place.line() || place.endColumn() != place.column();
  }

  /** Writes a place in the file whose name is the attribute of that number. */
  static void writePlace(FileLocation place, int file, EntryWriter out) {
    boolean spansLines = place.endLine() != place.line();
    boolean isRange = isRange(place);
    start(isRange ? AttributeCode.FILE_RANGE : AttributeCode.FILE_PLACE, out);
    out.unsigned(file);
    if (isRange) {
      out.unsigned(spansLines ? 4 : 3);
    }
    out.unsigned(Integer.toUnsignedLong(place.line()));
    out.unsigned(Integer.toUnsignedLong(place.column()));
    if (spansLines) {
      out.unsigned(Integer.toUnsignedLong(place.endLine()));
    }
    if (isRange) {
      out.unsigned(Integer.toUnsignedLong(place.endColumn()));
    }
  }
}
