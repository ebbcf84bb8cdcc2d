package dev.opdef.ir.internal.bytecode.read;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DialectAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.bytecode.FieldReader;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.Limits;
import dev.opdef.ir.internal.number.Integers;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.type.DialectType;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads fields at a cursor, and looks up those that are indices. */
record Fields(Cursor in, Entries entries) implements FieldReader {
  /** What the longest number of a text has, if it is hexadecimal. */
  private static final int MAX_NUMBER_BITS = 4 * Limits.MAX_NUMBER_LENGTH;

  @Override
  public long unsigned() {
    return in.unsigned();
  }

  @Override
  public long signed() {
    return in.signed();
  }

  @Override
  public boolean bool() {
    return in.bool();
  }

  @Override
  public double floating() {
    return Double.longBitsToDouble(in.signed());
  }

  @Override
  public TypedAttribute number(Type type) {
    if (type instanceof FloatType real) {
      return real.width() > Long.SIZE
          ? FloatAttribute.ofBits(real, wideBits(real.width()))
          : FloatAttribute.ofBits(real, bits(real.width()));
    }
    if (!Integers.isInteger(type)) {
      throw in.error("a number has an integer, index or float type");
    }
    int width = Integers.width(type);
    if (width <= Long.SIZE) {
      return IntegerAttribute.ofBits(type, bits(width));
    }
    BigInteger value = Integers.extend(type, wideBits(width));
    if (value.bitLength() > MAX_NUMBER_BITS) {
      throw in.error("a number is limited to " + MAX_NUMBER_BITS + " bits");
    }
    return IntegerAttribute.of(type, value);
  }

  private long bits(int width) {
    return width <= Byte.SIZE ? in.nextByte() : in.signed();
  }

  private BigInteger wideBits(int width) {
    int count = in.count("words");
    if (count > (width + Long.SIZE - 1) / Long.SIZE) {
      throw in.error("a number of " + width + " bits cannot have " + count + " words");
    }
    ByteBuffer bigEndian = ByteBuffer.allocate(count * Long.BYTES);
    for (int word = count - 1; word >= 0; word--) {
      bigEndian.putLong(word * Long.BYTES, in.signed());
    }
    return new BigInteger(1, bigEndian.array());
  }

  @Override
  public String string() {
    return entries.strings.read(in);
  }

  @Override
  public ByteBuffer blob() {
    return in.view(in.unsigned());
  }

  @Override
  public Shape shape() {
    long[] dims = new long[in.count("dimensions")];
    for (int i = 0; i < dims.length; i++) {
      dims[i] = in.signed();
    }
    Shape shape = Shape.of(dims);
    if (Limits.isTooLarge(shape)) {
      throw in.error(Limits.TOO_LARGE);
    }
    return shape;
  }

  /** Reads how many items follow. */
  int count(String items) {
    return in.count(items);
  }

  Type type() {
    return entries.type(in.unsigned(), in);
  }

  @Override
  public <T extends Type> T type(Class<T> kind) {
    return checkKind(type(), kind);
  }

  Attribute attribute() {
    return entries.attribute(in.unsigned(), in);
  }

  @Override
  public <A extends Attribute> A attribute(Class<A> kind) {
    return checkKind(attribute(), kind);
  }

  @Override
  public <A extends Attribute> Optional<A> optionalAttribute(Class<A> kind) {
    long word = in.unsigned();
    if (word == 0) {
      return Optional.empty();
    }
    if ((word & 1) == 0) {
      throw in.error("an absent attribute has an index");
    }
    return Optional.of(checkKind(entries.attribute(word >>> 1, in), kind));
  }

  /** Reads the index of a location. It is spared {@link Class#cast}, since each op has one. */
  Location location() {
    Attribute attribute = attribute();
    return attribute instanceof Location location ? location : checkKind(attribute, Location.class);
  }

  /** Reads the index of a string attribute, and returns its text. */
  String name() {
    Attribute attribute = attribute();
    StringAttribute name =
        attribute instanceof StringAttribute string
            ? string
            : checkKind(attribute, StringAttribute.class);
    return entries.allowance.spendOn(name.value(), in);
  }

  private <T> T checkKind(Object value, Class<T> kind) {
    if (!kind.isInstance(value)) {
      throw in.error("expected " + kind.getSimpleName() + ", but got " + kindOf(value));
    }
    return kind.cast(value);
  }

  /** Names what a value is, for a message. Its text could be of any length. */
  static String kindOf(Object value) {
    if (value instanceof DialectAttribute declared) {
      return "#" + declared.dialect() + "." + declared.mnemonic();
    }
    return value instanceof DialectType declared
        ? "!" + declared.dialect() + "." + declared.mnemonic()
        : value.getClass().getSimpleName();
  }

  List<Type> types() {
    List<Type> types = new ArrayList<>();
    for (int left = in.count("types"); left > 0; left--) {
      types.add(type());
    }
    return types;
  }

  @Override
  public <T> List<T> list(Supplier<? extends T> element) {
    List<T> elements = new ArrayList<>();
    for (int left = in.count("elements"); left > 0; left--) {
      elements.add(element.get());
    }
    return Collections.unmodifiableList(elements);
  }

  @Override
  public void reserve(long count) {
    entries.allowance.spendOnItems(count, in);
  }

  @Override
  public DiagnosticException error(String message) {
    return in.error(message);
  }
}
