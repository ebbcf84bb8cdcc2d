package dev.opdef.ir.kind;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.binary.InstructionReader;
import dev.opdef.ir.binary.InstructionWriter;
import dev.opdef.ir.bytecode.FieldReader;
import dev.opdef.ir.bytecode.FieldWriter;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;

/** Stores a Java integer as an integer attribute of one type, which formats leave out. */
abstract class IntegerKind<J> implements AttributeKind<J> {
  private final Type type;

  IntegerKind(Type type) {
    this.type = type;
  }

  abstract long toLong(J value);

  abstract J fromLong(long value);

  @Override
  public Attribute wrap(J value) {
    return IntegerAttribute.of(type, toLong(value));
  }

  @Override
  public boolean holds(Attribute attribute) {
    return attribute instanceof IntegerAttribute integer && integer.type().equals(type);
  }

  @Override
  public J unwrap(Attribute attribute) {
    return fromLong(((IntegerAttribute) attribute).longValue());
  }

  @Override
  public boolean startsAt(Parser parser) {
    return type.equals(IntegerType.I1)
        ? parser.at("true") || parser.at("false")
        : parser.atInteger();
  }

  @Override
  public Attribute parse(Parser parser) {
    return parser.attribute(type);
  }

  @Override
  public void print(Printer printer, Attribute attribute) {
    printer.attributeWithoutType(attribute);
  }

  /** A constant may be signed or unsigned where the attribute is signless. */
  @Override
  public Attribute fromConstant(Attribute constant) {
    return constant instanceof IntegerAttribute integer && width(integer.type()) == width(type)
        ? IntegerAttribute.ofBits(type, integer.longValue())
        : constant;
  }

  @Override
  public void writeLiteral(InstructionWriter out, Attribute attribute) {
    long value = ((IntegerAttribute) attribute).longValue();
    out.word(type.equals(IntegerType.I1) ? (int) value & 1 : (int) value);
    if (width(type) > Integer.SIZE) {
      out.word((int) (value >>> Integer.SIZE));
    }
  }

  @Override
  public Attribute readLiteral(InstructionReader in) {
    long low = Integer.toUnsignedLong(in.word());
    long high = width(type) > Integer.SIZE ? in.word() : 0;
    return IntegerAttribute.ofBits(type, high << Integer.SIZE | low);
  }

  @Override
  public String propertyForm() {
    return type.equals(IntegerType.I1) ? "bool" : "number";
  }

  @Override
  public void writeProperty(FieldWriter out, Attribute attribute) {
    IntegerAttribute integer = (IntegerAttribute) attribute;
    if (type.equals(IntegerType.I1)) {
      out.bool(integer.booleanValue());
    } else {
      out.unsigned(integer.longValue());
    }
  }

  @Override
  public Attribute readProperty(FieldReader in) {
    if (type.equals(IntegerType.I1)) {
      return IntegerAttribute.of(in.bool());
    }
    long number = in.unsigned();
    return width(type) == Long.SIZE
        ? IntegerAttribute.ofBits(type, number)
        : IntegerAttribute.of(type, number);
  }

  private static int width(Type type) {
    return type instanceof IntegerType integer ? integer.width() : Long.SIZE;
  }

  static final class OfBoolean extends IntegerKind<Boolean> {
    OfBoolean() {
      super(IntegerType.I1);
    }

    @Override
    long toLong(Boolean value) {
      return value ? 1 : 0;
    }

    @Override
    Boolean fromLong(long value) {
      return value != 0;
    }
  }

  abstract static class OfNumber<N extends Number> extends IntegerKind<N> {
    OfNumber(Type type) {
      super(type);
    }

    @Override
    final long toLong(N value) {
      return value.longValue();
    }
  }

  static final class OfByte extends OfNumber<Byte> {
    OfByte() {
      super(IntegerType.I8);
    }

    @Override
    Byte fromLong(long value) {
      return (byte) value;
    }
  }

  static final class OfShort extends OfNumber<Short> {
    OfShort() {
      super(IntegerType.I16);
    }

    @Override
    Short fromLong(long value) {
      return (short) value;
    }
  }

  static final class OfInt extends OfNumber<Integer> {
    OfInt(Type type) {
      super(type);
    }

    @Override
    public boolean holds(Attribute attribute) {
      return super.holds(attribute)
          && ((IntegerAttribute) attribute).longValue() == unwrap(attribute).longValue();
    }

    @Override
    Integer fromLong(long value) {
      return (int) value;
    }
  }

  static final class OfLong extends OfNumber<Long> {
    OfLong(Type type) {
      super(type);
    }

    @Override
    Long fromLong(long value) {
      return value;
    }
  }
}
