package dev.opdef.ir.internal.bytecode.write;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseResourceAttribute;
import dev.opdef.ir.attribute.DialectAttribute;
import dev.opdef.ir.attribute.DistinctAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.OpaqueAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.bytecode.FieldWriter;
import dev.opdef.ir.definition.ParameterizedDefinition;
import dev.opdef.ir.internal.bytecode.Format;
import dev.opdef.ir.internal.bytes.Utf8;
import dev.opdef.ir.internal.number.Integers;
import dev.opdef.ir.internal.text.print.TextPrinter;
import dev.opdef.ir.location.FileLocation;
import dev.opdef.ir.spi.AbstractParameterized;
import dev.opdef.ir.type.DialectType;
import dev.opdef.ir.type.OpaqueType;
import dev.opdef.ir.type.Type;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Numbers attributes and types, and writes the entry of each at its first use.
 *
 * <p>Fields go to one draft, which serves as a stack: a part's entry is drafted on top of that of
 * the whole, and moved to its table before the whole goes on.
 */
final class EntryWriter implements FieldWriter {
  final Output draft = new Output();
  final ResourceWriter resources;
  private final Numbering strings;
  private final Table attributes;
  private final Table types;

  private final Map<String, RisingPlaces> placesByFile = new HashMap<>();

  private static final class Table {
    final Map<Object, Integer> numbers = new HashMap<>();
    final Output data = new Output();
    final Groups sizes;

    Table(Numbering dialects) {
      sizes = new Groups(dialects);
    }
  }

  EntryWriter(Numbering strings, Numbering dialects) {
    this.strings = strings;
    resources = new ResourceWriter(strings, dialects);
    attributes = new Table(dialects);
    types = new Table(dialects);
  }

  int numberOf(Type type) {
    Integer known = types.numbers.get(type);
    return known != null ? known : add(type, types);
  }

  int numberOf(Attribute attribute) {
    if (attribute instanceof FileLocation place && !BuiltinAttributes.isRange(place)) {
      int number = numberOfRising(place);
      if (number != RisingPlaces.UNKNOWN) {
        return number;
      }
    }
    Integer known = attributes.numbers.get(attribute);
    return known != null ? known : add(attribute, attributes);
  }

  private int numberOfRising(FileLocation place) {
    RisingPlaces places = placesByFile.get(place.file());
    if (places == null) {
      places = new RisingPlaces(numberOf(StringAttribute.of(place.file())));
      placesByFile.put(place.file(), places);
    }
    if (!places.isRising(place)) {
      return places.numberOf(place);
    }
    int mark = draft.mark();
    BuiltinAttributes.writePlace(place, places.fileNumber, this);
    int number = close(attributes, mark, Format.BUILTIN, /* encoded= */ true);
    places.add(place, number);
    return number;
  }

  private int add(Object value, Table table) {
    int mark = draft.mark();
    boolean isType = table == types;
    if (value instanceof AbstractParameterized declared) {
      writeCompact(AbstractParameterized.definitionOf(declared), value);
    } else if (isType) {
      BuiltinTypes.write((Type) value, this);
    } else {
      BuiltinAttributes.write((Attribute) value, this);
    }
    boolean encoded = draft.mark() > mark;
    if (!encoded) {
      TextPrinter printer = new EntryPrinter();
      Object text = isType ? printer.type((Type) value) : printer.attribute((Attribute) value);
      draft.add(Utf8.encode(text.toString()));
      draft.addByte(0);
    }
    int number = close(table, mark, dialectOf(value), encoded);
    table.numbers.put(value, number);
    return number;
  }

  private <T> void writeCompact(ParameterizedDefinition<T> definition, Object value) {
    if (definition.compact().isPresent()) {
      definition.compact().get().encoding().write(this, definition.javaType().cast(value));
    }
  }

  private int close(Table table, int mark, String dialect, boolean encoded) {
    long before = table.data.length();
    draft.moveTo(table.data, mark);
    return table.sizes.add(dialect, (table.data.length() - before) << 1 | (encoded ? 1 : 0));
  }

  private static String dialectOf(Object value) {
    if (value instanceof DialectType type) {
      return type.dialect();
    } else if (value instanceof DialectAttribute attribute) {
      return attribute.dialect();
    } else if (value instanceof OpaqueType type) {
      return type.dialect();
    }
    return value instanceof OpaqueAttribute attribute ? attribute.dialect() : Format.BUILTIN;
  }

  /** Returns the section with the size of each entry. */
  Output sizes() {
    Output section = new Output();
    section.unsigned(attributes.sizes.size());
    section.unsigned(types.sizes.size());
    section.add(attributes.sizes.finish());
    section.add(types.sizes.finish());
    return section;
  }

  /** Returns the section with the entries. */
  Output entries() {
    Output section = new Output();
    section.add(attributes.data);
    section.add(types.data);
    return section;
  }

  @Override
  public void unsigned(long value) {
    draft.unsigned(value);
  }

  @Override
  public void signed(long value) {
    draft.unsigned(value << 1 ^ value >> (Long.SIZE - 1));
  }

  @Override
  public void bool(boolean value) {
    draft.addByte(value ? 1 : 0);
  }

  @Override
  public void floating(double value) {
    signed(Double.doubleToRawLongBits(value));
  }

  @Override
  public void number(TypedAttribute value) {
    if (value instanceof FloatAttribute real) {
      int width = real.type().width();
      if (width > Long.SIZE) {
        wideBits(real.bigBits());
      } else {
        bits(real.bits(), width);
      }
    } else if (value instanceof IntegerAttribute integer) {
      int width = Integers.width(integer.type());
      if (width > Long.SIZE) {
        BigInteger number = integer.bigValue();
        wideBits(number.signum() < 0 ? number.add(BigInteger.ONE.shiftLeft(width)) : number);
      } else {
        bits(integer.longValue(), width);
      }
    } else {
      throw new IllegalArgumentException("expected an integer or a float, but got " + value);
    }
  }

  private void bits(long bits, int width) {
    long zeroExtended = width == Long.SIZE ? bits : bits & ((1L << width) - 1);
    if (width <= Byte.SIZE) {
      draft.addByte((int) zeroExtended);
    } else {
      signed(zeroExtended);
    }
  }

  private void wideBits(BigInteger bits) {
    int count = Math.max((bits.bitLength() + Long.SIZE - 1) / Long.SIZE, 1);
    byte[] magnitude = bits.toByteArray();
    // The extra word is for the sign's byte.
    ByteBuffer bigEndian = ByteBuffer.allocate((count + 1) * Long.BYTES);
    bigEndian.put(bigEndian.capacity() - magnitude.length, magnitude);
    unsigned(count);
    for (int word = count; word > 0; word--) {
      signed(bigEndian.getLong(word * Long.BYTES));
    }
  }

  @Override
  public void string(String value) {
    unsigned(strings.of(value));
  }

  @Override
  public void blob(ByteBuffer bytes) {
    unsigned(bytes.remaining());
    draft.add(bytes);
  }

  @Override
  public void type(Type type) {
    unsigned(numberOf(type));
  }

  @Override
  public void attribute(Attribute attribute) {
    unsigned(numberOf(attribute));
  }

  @Override
  public void optionalAttribute(Optional<? extends Attribute> attribute) {
    draft.flagged(attribute.isPresent() ? numberOf(attribute.get()) : 0, attribute.isPresent());
  }

  /** Writes a text that may name the file's resources and distinct attributes. */
  private final class EntryPrinter extends TextPrinter {
    @Override
    protected Attribute shown(Attribute attribute) {
      return attribute instanceof DenseResourceAttribute resource
          ? resources.underItsKey(resource)
          : attribute;
    }

    @Override
    protected int numberOf(DistinctAttribute distinct, int id) {
      return EntryWriter.this.numberOf(distinct);
    }
  }
}
