package dev.opdef.ir.attribute;

import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.internal.number.Packing;
import dev.opdef.ir.text.Text;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A flat list of numbers of one type: {@code array<i64: 1, 2>}. */
public final class DenseArrayAttribute implements Attribute {
  private static final Packing I32 = Packing.of(IntegerType.I32);
  private static final Packing I64 = Packing.of(IntegerType.I64);

  private final Packing packing;
  private final int size;
  private final byte[] data;
  private int hash;

  private DenseArrayAttribute(Packing packing, int size) {
    this.packing = packing;
    this.size = size;
    this.data = packing.allocate(size);
  }

  /**
   * Returns whether an array can have elements of a type: {@code i1}, or a number in whole bytes.
   */
  public static boolean isElementType(Type type) {
    return (type instanceof IntegerType integer
            && (integer.width() == 1 || integer.width() % Byte.SIZE == 0))
        || (type instanceof FloatType floatType && floatType.width() % Byte.SIZE == 0);
  }

  private static DenseArrayAttribute allocate(Type elementType, int size) {
    if (!isElementType(elementType)) {
      throw new IllegalArgumentException(
          "an array cannot have elements of type '" + elementType + "'");
    }
    return new DenseArrayAttribute(Packing.of(elementType), size);
  }

  /** Returns the array of integer or float attributes, all of the element type. */
  public static DenseArrayAttribute of(Type elementType, List<? extends Attribute> elements) {
    DenseArrayAttribute array = allocate(elementType, elements.size());
    int index = 0;
    for (Attribute element : elements) {
      array.packing.put(array.data, index++, element);
    }
    return array;
  }

  /** Returns an array of any integer type, which must hold each value. */
  public static DenseArrayAttribute ofIntegers(IntegerType elementType, long... values) {
    DenseArrayAttribute array = allocate(elementType, values.length);
    for (int i = 0; i < values.length; i++) {
      array.packing.putLong(array.data, i, values[i]);
    }
    return array;
  }

  /** Returns an array of {@code i1}. */
  public static DenseArrayAttribute ofBooleans(boolean... values) {
    DenseArrayAttribute array = allocate(IntegerType.I1, values.length);
    for (int i = 0; i < values.length; i++) {
      array.data[i] = (byte) (values[i] ? 1 : 0);
    }
    return array;
  }

  /** Returns an array of {@code i8}. */
  public static DenseArrayAttribute ofBytes(byte... values) {
    DenseArrayAttribute array = allocate(IntegerType.I8, values.length);
    array.buffer().put(values);
    return array;
  }

  /** Returns an array of {@code i16}. */
  public static DenseArrayAttribute ofShorts(short... values) {
    DenseArrayAttribute array = allocate(IntegerType.I16, values.length);
    array.buffer().asShortBuffer().put(values);
    return array;
  }

  /** Returns an array of {@code i32}. */
  public static DenseArrayAttribute ofInts(int... values) {
    DenseArrayAttribute array = new DenseArrayAttribute(I32, values.length);
    array.buffer().asIntBuffer().put(values);
    return array;
  }

  /** Returns an array of {@code i64}. */
  public static DenseArrayAttribute ofLongs(long... values) {
    DenseArrayAttribute array = new DenseArrayAttribute(I64, values.length);
    array.buffer().asLongBuffer().put(values);
    return array;
  }

  /** Returns an array of {@code f32}. */
  public static DenseArrayAttribute ofFloats(float... values) {
    DenseArrayAttribute array = allocate(FloatType.F32, values.length);
    array.buffer().asFloatBuffer().put(values);
    return array;
  }

  /** Returns an array of {@code f64}. */
  public static DenseArrayAttribute ofDoubles(double... values) {
    DenseArrayAttribute array = allocate(FloatType.F64, values.length);
    array.buffer().asDoubleBuffer().put(values);
    return array;
  }

  /**
   * Returns the array for a copy of the bytes that {@link #asByteBuffer} gives.
   *
   * @hidden
   */
  public static DenseArrayAttribute ofBuffer(Type elementType, int size, ByteBuffer packed) {
    if ((long) size * Packing.of(elementType).size() != packed.remaining()) {
      throw new IllegalArgumentException(
          packed.remaining() + " bytes are not " + size + " elements of '" + elementType + "'");
    }
    DenseArrayAttribute array = allocate(elementType, size);
    packed.get(packed.position(), array.data);
    if (array.packing.withoutUnusedBits(array.data) != array.data) {
      throw new IllegalArgumentException("an element of '" + elementType + "' is neither 0 nor 1");
    }
    return array;
  }

  /**
   * Returns a read-only view of the elements, little-endian, each in whole bytes.
   *
   * @hidden
   */
  public ByteBuffer asByteBuffer() {
    return buffer().asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN);
  }

  private ByteBuffer buffer() {
    return ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Returns the type of each element. */
  public Type elementType() {
    return packing.type();
  }

  /** Returns the number of elements. */
  public int size() {
    return size;
  }

  /** Returns an element of an integer array, as {@link IntegerAttribute#longValue} reads it. */
  public long longAt(int index) {
    return packing.longAt(data, Objects.checkIndex(index, size));
  }

  /** Returns the double nearest to an element. */
  public double doubleAt(int index) {
    return packing.doubleAt(data, Objects.checkIndex(index, size));
  }

  /** Returns an element as an integer or float attribute. */
  public TypedAttribute elementAt(int index) {
    return packing.attributeAt(data, Objects.checkIndex(index, size));
  }

  /** Returns the elements of an integer array. */
  public long[] toLongArray() {
    long[] values = new long[size];
    for (int i = 0; i < size; i++) {
      values[i] = longAt(i);
    }
    return values;
  }

  /**
   * Returns the elements of an integer array.
   *
   * @throws ArithmeticException if an {@code int} does not hold one of them
   */
  public int[] toIntArray() {
    int[] values = new int[size];
    for (int i = 0; i < size; i++) {
      values[i] = Math.toIntExact(longAt(i));
    }
    return values;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof DenseArrayAttribute that
            && size == that.size
            && elementType().equals(that.elementType())
            && Arrays.equals(data, that.data));
  }

  @Override
  public int hashCode() {
    if (hash == 0) {
      hash = Hashes.of(Hashes.ofBytes(data), elementType().hashCode());
    }
    return hash;
  }

  @Override
  public String toString() {
    return Text.of(this);
  }
}
