package dev.opdef.ir.internal.number;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.internal.Limits;
import dev.opdef.ir.type.ComplexType;
import dev.opdef.ir.type.DenseElementType;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Type;
import java.math.BigInteger;
import java.nio.ByteBuffer;

/**
 * How numbers of one builtin type lie in a byte array: little-endian, each in whole bytes, with the
 * unused high bits zero.
 */
public final class Packing {
  private final Type type;
  private final int width;
  private final int size;

  private Packing(Type type) {
    this.type = type;
    this.width = type instanceof FloatType floatType ? floatType.width() : Integers.width(type);
    this.size = (width + Byte.SIZE - 1) / Byte.SIZE;
  }

  /** Returns whether dense data can hold elements of a type. */
  public static boolean canStore(Type elementType) {
    return isNumber(scalarType(elementType));
  }

  /** Returns whether a type is a float, an integer or {@code index}. */
  public static boolean isNumber(Type type) {
    return type instanceof FloatType || Integers.isInteger(type);
  }

  /** Returns the packing of the numbers that make up an element: its parts or its storage. */
  public static Packing of(Type elementType) {
    if (!canStore(elementType)) {
      throw new IllegalArgumentException(
          "dense data cannot hold elements of type '" + elementType + "'");
    }
    return new Packing(scalarType(elementType));
  }

  private static Type scalarType(Type elementType) {
    if (isNumber(elementType)) {
      return elementType;
    }
    if (elementType instanceof ComplexType complex) {
      return complex.elementType();
    }
    return elementType instanceof DenseElementType stored ? stored.storageType() : elementType;
  }

  /** Returns how many numbers make up an element. */
  public static int partsOf(Type elementType) {
    return elementType instanceof ComplexType ? 2 : 1;
  }

  /** Returns the type of each number. */
  public Type type() {
    return type;
  }

  /** Returns the bits in each number. */
  public int width() {
    return width;
  }

  /** Returns the bytes that each number takes. */
  public int size() {
    return size;
  }

  /** Returns an array for so many numbers, and throws if Java has none that long. */
  public byte[] allocate(long count) {
    if (size > 0 && count > Limits.MAX_DATA_BYTES / size) {
      throw new IllegalArgumentException(
          "dense data is limited to " + Limits.MAX_DATA_BYTES + " bytes");
    }
    return new byte[(int) (count * size)];
  }

  /** Returns the data if its unused high bits are zero, and else a copy in which they are. */
  public byte[] withoutUnusedBits(byte[] data) {
    byte[] clean = data;
    if (width % Byte.SIZE != 0) {
      for (int index = 0; index < data.length / size; index++) {
        int last = index * size + size - 1;
        if (data[last] != usedBits(data[last])) {
          clean = clean == data ? data.clone() : clean;
          clean[last] = usedBits(data[last]);
        }
      }
    }
    return clean;
  }

  /** As for an array, for all bytes of a buffer. */
  public ByteBuffer withoutUnusedBits(ByteBuffer data) {
    for (long last = size - 1L; last < data.limit(); last += size) {
      if (data.get((int) last) != usedBits(data.get((int) last))) {
        byte[] copy = new byte[data.limit()];
        data.get(0, copy);
        return ByteBuffer.wrap(withoutUnusedBits(copy));
      }
    }
    return data;
  }

  private byte usedBits(byte last) {
    return (byte) (last & (0xFF >>> (size * Byte.SIZE - width)));
  }

  /** Returns the low 64 bits of a number. */
  public long bitsAt(byte[] data, int index) {
    long bits = 0;
    for (int i = Math.min(size, Long.BYTES) - 1; i >= 0; i--) {
      bits = (bits << Byte.SIZE) | (data[index * size + i] & 0xFF);
    }
    return truncate(bits);
  }

  private long truncate(long bits) {
    return width < Long.SIZE ? bits & ((1L << width) - 1) : bits;
  }

  private BigInteger bigBitsAt(byte[] data, int index) {
    byte[] bigEndian = new byte[size];
    for (int i = 0; i < size; i++) {
      bigEndian[size - 1 - i] = data[index * size + i];
    }
    return new BigInteger(1, bigEndian);
  }

  /** Returns an integer, extended as its type reads it, or its low 64 bits. */
  public long longAt(byte[] data, int index) {
    if (type instanceof FloatType) {
      throw new IllegalStateException("the elements are of type '" + type + "', not integers");
    }
    return Integers.extend(type, bitsAt(data, index));
  }

  /** Returns the double nearest to a number. */
  public double doubleAt(byte[] data, int index) {
    if (type instanceof FloatType floatType) {
      FloatFormat format = FloatFormat.of(floatType);
      return format.isWide()
          ? format.toDouble(bigBitsAt(data, index))
          : format.toDouble(bitsAt(data, index));
    }
    return width < Long.SIZE
        ? (double) longAt(data, index)
        : Integers.extend(type, bigBitsAt(data, index)).doubleValue();
  }

  /** Returns a number as an attribute. */
  public TypedAttribute attributeAt(byte[] data, int index) {
    if (type instanceof FloatType floatType) {
      return width <= Long.SIZE
          ? FloatAttribute.ofBits(floatType, bitsAt(data, index))
          : FloatAttribute.ofBits(floatType, bigBitsAt(data, index));
    }
    return width <= Long.SIZE
        ? IntegerAttribute.ofBits(type, bitsAt(data, index))
        : IntegerAttribute.of(type, Integers.extend(type, bigBitsAt(data, index)));
  }

  /** Stores the bits of a number that is at most 64 bits wide. */
  public void putBits(byte[] data, int index, long bits) {
    long rest = truncate(bits);
    for (int i = 0; i < size; i++) {
      data[index * size + i] = (byte) rest;
      rest >>>= Byte.SIZE;
    }
  }

  private void putBits(byte[] data, int index, BigInteger bits) {
    byte[] bigEndian = bits.toByteArray();
    byte fill = (byte) (bits.signum() < 0 ? -1 : 0);
    for (int i = 0; i < size; i++) {
      data[index * size + i] = i < bigEndian.length ? bigEndian[bigEndian.length - 1 - i] : fill;
    }
    int last = index * size + size - 1;
    data[last] = usedBits(data[last]);
  }

  /** Stores an integer, and throws if the type does not hold it. */
  public void putLong(byte[] data, int index, long value) {
    if (width <= Long.SIZE && Integers.fits(type, value)) {
      putBits(data, index, value);
    } else {
      put(data, index, IntegerAttribute.of(type, value));
    }
  }

  /** Rounds a double to the float type and stores it. */
  public void putDouble(byte[] data, int index, double value) {
    if (!(type instanceof FloatType floatType)) {
      throw new IllegalArgumentException("expected a float type, but got '" + type + "'");
    }
    FloatFormat format = FloatFormat.of(floatType);
    if (format.isWide()) {
      putBits(data, index, format.widen(value));
    } else {
      putBits(data, index, format.fromDouble(value));
    }
  }

  /** Stores an integer or float attribute, and throws if it has another type. */
  public void put(byte[] data, int index, Attribute value) {
    if (value instanceof IntegerAttribute integer && integer.type().equals(type)) {
      if (width <= Long.SIZE) {
        putBits(data, index, integer.longValue());
      } else {
        putBits(data, index, integer.bigValue());
      }
    } else if (value instanceof FloatAttribute number && number.type().equals(type)) {
      if (width <= Long.SIZE) {
        putBits(data, index, number.bits());
      } else {
        putBits(data, index, number.bigBits());
      }
    } else {
      throw new IllegalArgumentException(
          "expected an element of type '" + type + "', but got " + value);
    }
  }
}
