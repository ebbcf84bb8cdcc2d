package dev.opdef.ir.internal.text.print;

import dev.opdef.ir.attribute.AffineMapAttribute;
import dev.opdef.ir.attribute.AffineSetAttribute;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseArrayAttribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.DenseResourceAttribute;
import dev.opdef.ir.attribute.DenseStringsAttribute;
import dev.opdef.ir.attribute.DialectAttribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.attribute.DistinctAttribute;
import dev.opdef.ir.attribute.ElementsAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.OpaqueAttribute;
import dev.opdef.ir.attribute.SparseElementsAttribute;
import dev.opdef.ir.attribute.StridedLayoutAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.attribute.TypeAttribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.internal.number.FloatText;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.TypeFirstElementType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Spells out attributes. */
final class AttributePrinter {
  private final TextPrinter printer;
  private final ByteSink out;
  private final ElementsPrinter elements;
  private final ResourcePrinter resources = new ResourcePrinter();
  private final Map<DistinctAttribute, Integer> distinctIds = new HashMap<>();

  AttributePrinter(TextPrinter printer, ByteSink out) {
    this.printer = printer;
    this.out = out;
    this.elements = new ElementsPrinter(printer, out);
  }

  ResourcePrinter resources() {
    return resources;
  }

  boolean hasNamedAny() {
    return !distinctIds.isEmpty() || !resources.names.blobs().isEmpty();
  }

  void print(Attribute attribute, TypeSuffix suffix) {
    if (attribute instanceof IntegerAttribute integer) {
      integer(integer, suffix);
    } else if (attribute instanceof DenseArrayAttribute array) {
      elements.array(array);
    } else if (attribute instanceof FloatAttribute number) {
      String text = FloatText.of(number);
      out.write(text);
      if (suffix != TypeSuffix.UNLESS_DEFAULT
          || number.type() != FloatType.F64
          || text.startsWith("0x")) {
        typeSuffix(number.type(), suffix);
      }
    } else if (attribute instanceof ElementsAttribute data && elements.isElided(data)) {
      out.write("dense_resource<__elided__>");
      typeSuffix(data.type(), suffix);
    } else if (attribute instanceof DenseElementsAttribute dense) {
      if (dense.type().elementType() instanceof TypeFirstElementType) {
        elements.typeFirst(dense);
      } else {
        out.write("dense<");
        elements.data(dense, true);
        out.write('>');
        typeSuffix(dense.type(), suffix);
      }
    } else if (attribute instanceof StringAttribute string) {
      printer.string(string.value());
      typeSuffix(string.type(), suffix);
    } else if (attribute instanceof TypeAttribute type) {
      printer.type(type.value());
    } else if (attribute instanceof SymbolRefAttribute symbol) {
      printer.symbolName(symbol.root());
      for (String nested : symbol.nested()) {
        printer.text("::").symbolName(nested);
      }
    } else if (attribute instanceof ArrayAttribute array) {
      array(array.elements());
    } else if (attribute instanceof DictionaryAttribute dictionary) {
      dictionary(dictionary);
    } else if (attribute instanceof DialectAttribute declared) {
      declared(declared, suffix);
    } else {
      printRare(attribute, suffix);
    }
  }

  private void printRare(Attribute attribute, TypeSuffix suffix) {
    if (attribute instanceof UnitAttribute) {
      out.write("unit");
    } else if (attribute instanceof Location location) {
      printer.location(location, false);
    } else if (attribute instanceof DenseResourceAttribute resource) {
      printer.text("dense_resource<").keywordOrString(resources.names.nameOf(resource)).text(">");
      typeSuffix(resource.type(), suffix);
    } else if (attribute instanceof DenseStringsAttribute strings) {
      out.write("dense<");
      elements.data(strings, true);
      out.write('>');
      typeSuffix(strings.type(), suffix);
    } else if (attribute instanceof SparseElementsAttribute sparse) {
      elements.sparse(sparse);
      typeSuffix(sparse.type(), suffix);
    } else if (attribute instanceof OpaqueAttribute opaque) {
      DialectSymbolPrinter.printOpaque(out, '#', opaque.dialect(), opaque.data());
      typeSuffix(opaque.type(), suffix);
    } else if (attribute instanceof AffineMapAttribute map) {
      new AffinePrinter(printer).map(map);
    } else if (attribute instanceof AffineSetAttribute set) {
      new AffinePrinter(printer).set(set);
    } else if (attribute instanceof StridedLayoutAttribute strided) {
      strided(strided);
    } else if (attribute instanceof DistinctAttribute distinct) {
      distinct(distinct);
    } else {
      throw new IllegalArgumentException(
          attribute.getClass().getName() + " must implement DialectAttribute to be printed");
    }
  }

  void typeSuffix(Type type, TypeSuffix suffix) {
    if (suffix != TypeSuffix.NEVER && !(type instanceof NoneType)) {
      printer.text(" : ").type(type);
    }
  }

  private void integer(IntegerAttribute integer, TypeSuffix suffix) {
    if (integer.type().equals(IntegerType.I1)) {
      out.write(integer.booleanValue() ? "true" : "false");
      return;
    }
    elements.integer(integer);
    if (suffix != TypeSuffix.UNLESS_DEFAULT || !integer.type().equals(IntegerType.I64)) {
      typeSuffix(integer.type(), suffix);
    }
  }

  private void array(List<Attribute> values) {
    out.write('[');
    for (int i = 0; i < values.size(); i++) {
      printer.separate(i == 0);
      printer.attribute(values.get(i), TypeSuffix.UNLESS_DEFAULT);
    }
    out.write(']');
  }

  private void dictionary(DictionaryAttribute dictionary) {
    out.write('{');
    for (int i = 0; i < dictionary.size(); i++) {
      printer.separate(i == 0);
      printer.namedAttribute(dictionary.nameAt(i), dictionary.valueAt(i));
    }
    out.write('}');
  }

  private void declared(DialectAttribute attribute, TypeSuffix suffix) {
    int dot = DialectSymbolPrinter.begin(out, '#', attribute.dialect());
    out.write(attribute.mnemonic());
    int bodyStart = out.size();
    attribute.printBody(printer);
    DialectSymbolPrinter.end(out, dot, bodyStart);
    if (attribute instanceof TypedAttribute typed) {
      typeSuffix(typed.type(), suffix);
    }
  }

  private void strided(StridedLayoutAttribute strided) {
    printer.text("strided<[").list(strided.strides(), printer::sizeOrQuestionMark).text("]");
    if (strided.offset() != 0) {
      out.write(", offset: ");
      printer.sizeOrQuestionMark(strided.offset());
    }
    out.write('>');
  }

  private void distinct(DistinctAttribute distinct) {
    int next = distinctIds.size();
    Integer id = distinctIds.putIfAbsent(distinct, next);
    printer
        .text("distinct[")
        .integer(printer.numberOf(distinct, id != null ? id : next))
        .text("]<");
    if (!(distinct.referenced() instanceof UnitAttribute)) {
      printer.attribute(distinct.referenced());
    }
    out.write('>');
  }
}
