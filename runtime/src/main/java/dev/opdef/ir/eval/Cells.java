package dev.opdef.ir.eval;

import dev.opdef.ir.eval.EvaluationException.Reason;
import dev.opdef.ir.internal.Limits;
import dev.opdef.ir.internal.number.FloatFormat;
import dev.opdef.ir.internal.number.Integers;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Numbers of one type, which lie as in dense data, and which of them are undefined. */
final class Cells {
  final Type type;
  final int width;
  final int count;
  final @Nullable FloatFormat format;
  private final int stride;
  private final boolean signed;
  private final ByteBuffer bytes;
  private @Nullable BitSet undefined;

  /** Takes the bytes with no copy. */
  Cells(Type type, int count, ByteBuffer bytes) {
    this.type = type;
    this.count = count;
    this.bytes = bytes.order(ByteOrder.LITTLE_ENDIAN);
    format = type instanceof FloatType floating ? FloatFormat.of(floating) : null;
    width = Scalars.width(type);
    stride = strideOf(type);
    signed = format == null && Integers.readsSigned(type);
  }

  /** Returns cells of zero bits. */
  static Cells allocate(Type type, int count) {
    long size = (long) count * strideOf(type);
    if (size > Limits.MAX_DATA_BYTES) {
      throw new Refusal(
          Reason.LIMIT,
          "a tensor is limited to " + Limits.MAX_DATA_BYTES + " bytes, but one needs " + size);
    }
    return new Cells(type, count, ByteBuffer.allocate((int) size));
  }

  static int strideOf(Type type) {
    return (Scalars.width(type) + Byte.SIZE - 1) / Byte.SIZE;
  }

  /** Returns the number of elements in a shape, which an array must be able to hold. */
  static int countOf(Shape shape) {
    if (!shape.isStatic()) {
      throw new IllegalArgumentException("expected a static shape, but got " + shape);
    }
    long count = shape.elementCount();
    if (count > Limits.MAX_DATA_BYTES) {
      throw new Refusal(
          Reason.LIMIT,
          "a tensor is limited to " + Limits.MAX_DATA_BYTES + " elements, but one is " + shape);
    }
    for (int d = 0; count == 0 && d < shape.rank(); d++) {
      if (shape.dim(d) > Limits.MAX_DATA_BYTES) {
        throw new Refusal(
            Reason.LIMIT,
            "a size is limited to " + Limits.MAX_DATA_BYTES + ", but a tensor is " + shape);
      }
    }
    return (int) count;
  }

  ByteBuffer view() {
    return bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN);
  }

  long bits(int index) {
    return switch (stride) {
      case Byte.BYTES -> Byte.toUnsignedLong(bytes.get(index));
      case Short.BYTES -> Short.toUnsignedLong(bytes.getShort(index * Short.BYTES));
      case Integer.BYTES -> Integer.toUnsignedLong(bytes.getInt(index * Integer.BYTES));
      case Long.BYTES -> bytes.getLong(index * Long.BYTES);
      default -> oddBits(index);
    };
  }

  private long oddBits(int index) {
    long bits = 0;
    for (int i = stride - 1; i >= 0; i--) {
      bits = bits << Byte.SIZE | Byte.toUnsignedLong(bytes.get(index * stride + i));
    }
    return bits;
  }

  long integer(int index) {
    requireIntegers();
    return signed ? Scalars.signed(bits(index), width) : bits(index);
  }

  double real(int index) {
    return floatFormat().toDouble(bits(index));
  }

  /** Stores the low bits, and leaves it to the caller to say that the cell is defined. */
  void putBits(int index, long value) {
    long bits = Scalars.unsigned(value, width);
    switch (stride) {
      case Byte.BYTES -> bytes.put(index, (byte) bits);
      case Short.BYTES -> bytes.putShort(index * Short.BYTES, (short) bits);
      case Integer.BYTES -> bytes.putInt(index * Integer.BYTES, (int) bits);
      case Long.BYTES -> bytes.putLong(index * Long.BYTES, bits);
      default -> {
        for (int i = 0; i < stride; i++) {
          bytes.put(index * stride + i, (byte) (bits >>> (i * Byte.SIZE)));
        }
      }
    }
  }

  long bitsOf(double value) {
    try {
      // Processors differ in the NaN that they compute.
      return floatFormat().fromDouble(Double.isNaN(value) ? Double.NaN : value);
    } catch (IllegalArgumentException e) {
      throw Undefined.because("%s", e.getMessage());
    }
  }

  void requireIntegers() {
    if (format != null) {
      throw new IllegalStateException("the elements are of type '" + type + "', not integers");
    }
  }

  private FloatFormat floatFormat() {
    if (format == null) {
      throw new IllegalStateException("the elements are of type '" + type + "', not floats");
    }
    return format;
  }

  boolean isDefined(int index) {
    return undefined == null || !undefined.get(index);
  }

  /** Returns the first undefined cell, or -1. */
  int firstUndefined() {
    return undefined == null ? -1 : undefined.nextSetBit(0);
  }

  void setDefined(int from, int length, boolean defined) {
    if (undefined == null && !defined) {
      undefined = new BitSet();
    }
    if (undefined != null) {
      undefined.set(from, from + length, !defined);
    }
  }

  /** Copies a run of cells of the same width. */
  void copy(int to, Cells source, int from, int length) {
    if (length == 1) {
      putBits(to, source.bits(from));
      setDefined(to, 1, source.isDefined(from));
      return;
    }
    bytes.put(to * stride, source.bytes, from * stride, length * stride);
    setDefined(to, length, true);
    if (source.undefined != null) {
      BitSet gaps = source.undefined.get(from, from + length);
      for (int start = gaps.nextSetBit(0); start >= 0; ) {
        int end = gaps.nextClearBit(start);
        setDefined(to + start, end - start, false);
        start = gaps.nextSetBit(end);
      }
    }
  }

  /** Returns the same cells, not a copy, as numbers of another type of that width. */
  Cells as(Type other) {
    Cells cells = new Cells(other, count, view());
    cells.undefined = undefined;
    return cells;
  }

  Cells copy() {
    Cells copy = allocate(type, count);
    copy.copy(0, this, 0, count);
    return copy;
  }
}
