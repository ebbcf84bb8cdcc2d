package dev.opdef.ir.internal.text.print;

import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseArrayAttribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.DenseStringsAttribute;
import dev.opdef.ir.attribute.ElementsAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.SparseElementsAttribute;
import dev.opdef.ir.internal.Limits;
import dev.opdef.ir.internal.number.FloatText;
import dev.opdef.ir.internal.number.Integers;
import dev.opdef.ir.internal.number.RawElements;
import dev.opdef.ir.type.DenseElementType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import java.util.List;

/** Spells out the attributes that hold many numbers. */
final class ElementsPrinter {
  private final TextPrinter printer;
  private final ByteSink out;

  ElementsPrinter(TextPrinter printer, ByteSink out) {
    this.printer = printer;
    this.out = out;
  }

  void array(DenseArrayAttribute array) {
    Type type = array.elementType();
    printer.text("array<").type(type).text(array.size() > 0 ? ": " : "");
    for (int i = 0; i < array.size(); i++) {
      printer.separate(i == 0);
      element(array.elementAt(i));
    }
    out.write('>');
  }

  void typeFirst(DenseElementsAttribute dense) {
    printer.text("dense<").type(dense.type()).text(" : ");
    list(dense, dense.isSplat(), true);
    out.write('>');
  }

  void sparse(SparseElementsAttribute sparse) {
    out.write("sparse<");
    if (sparse.indices().size() > 0) {
      data(sparse.indices(), false);
      out.write(", ");
      data(sparse.values(), true);
    }
    out.write('>');
  }

  /** Prints what stands between the angle brackets of dense numbers or strings. */
  void data(ElementsAttribute attribute, boolean allowHex) {
    if (!(attribute instanceof DenseElementsAttribute dense)) {
      list(attribute, ((DenseStringsAttribute) attribute).isSplat(), false);
    } else if (dense.type().elementType() instanceof DenseElementType
        ? dense.isSplat() || dense.size() > 0
        : allowHex && !dense.isSplat() && !isListed(dense)) {
      hex(dense);
    } else {
      list(dense, dense.isSplat(), false);
    }
  }

  private void hex(DenseElementsAttribute dense) {
    out.write("\"0x");
    out.writeHex(RawElements.of(dense));
    out.write('"');
  }

  private void list(ElementsAttribute attribute, boolean splat, boolean withTypes) {
    if (splat) {
      elementAt(attribute, 0, withTypes);
      return;
    }
    Shape shape = attribute.type().shape();
    long count = shape.elementCount();
    long[] place = new long[shape.rank()];
    int closed = place.length;
    for (int i = 0; i < count; i++) {
      printer.separate(i == 0);
      repeat('[', closed);
      elementAt(attribute, i, withTypes);
      closed = 0;
      for (int axis = place.length - 1; axis >= 0 && ++place[axis] == shape.dim(axis); axis--) {
        place[axis] = 0;
        closed++;
      }
      repeat(']', closed);
    }
  }

  private void repeat(char bracket, int times) {
    for (int i = 0; i < times; i++) {
      out.write(bracket);
    }
  }

  private void elementAt(ElementsAttribute attribute, int index, boolean withType) {
    if (!(attribute instanceof DenseElementsAttribute dense)) {
      printer.string(((DenseStringsAttribute) attribute).values().get(index));
    } else if (withType) {
      printer.attribute(dense.elementAt(index));
    } else {
      element(dense.elementAt(index));
    }
  }

  private void element(Attribute element) {
    if (element instanceof FloatAttribute number) {
      out.write(FloatText.of(number));
    } else if (element instanceof IntegerAttribute integer) {
      if (Integers.width(integer.type()) == 1) {
        out.write(integer.booleanValue() ? "true" : "false");
      } else {
        integer(integer);
      }
    } else {
      List<Attribute> parts = ((ArrayAttribute) element).elements();
      out.write('(');
      element(parts.get(0));
      out.write(',');
      element(parts.get(1));
      out.write(')');
    }
  }

  void integer(IntegerAttribute integer) {
    if (integer.fitsLong()) {
      out.writeDecimal(integer.longValue());
    } else {
      out.write(integer.bigValue().toString());
    }
  }

  private boolean isListed(DenseElementsAttribute dense) {
    return dense.size() <= printer.limits().mostListed()
        && (dense.size() == 0 || dense.type().rank() <= Limits.MAX_NESTING);
  }

  /** Returns whether an attribute has too many elements to be shown. */
  boolean isElided(ElementsAttribute attribute) {
    if (attribute instanceof SparseElementsAttribute sparse) {
      return isElided(sparse.indices()) || isElided(sparse.values());
    }
    long most = printer.limits().mostShown();
    if (attribute instanceof DenseStringsAttribute strings) {
      return strings.type().shape().elementCount() > most && !strings.isSplat();
    }
    return attribute instanceof DenseElementsAttribute dense
        && dense.size() > most
        && !dense.isSplat();
  }
}
