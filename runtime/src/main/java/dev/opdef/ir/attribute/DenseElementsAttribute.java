package dev.opdef.ir.attribute;

import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.internal.number.Packing;
import dev.opdef.ir.text.Text;
import dev.opdef.ir.type.ComplexType;
import dev.opdef.ir.type.DenseElementType;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.TypeFirstElementType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The numbers of a constant tensor or vector: {@code dense<[1, 2]> : tensor<2xi32>}.
 *
 * <p>Elements are packed in row-major order, little-endian, each in whole bytes: {@code i1} and
 * {@code i4} take one, {@code i48} six. Bits beyond the width of the type are ignored. A complex
 * element is its real part, then its imaginary part. A dialect's {@link DenseElementType} is held,
 * given and returned as its storage type.
 *
 * <p>A splat, whose elements are all the same, stores one element. Each factory takes either every
 * element or a single one, and needs a static shape.
 */
public final class DenseElementsAttribute implements ElementsAttribute {
  private final ShapedType type;
  private final Packing packing;
  private final long size;
  private final boolean splat;
  private final HeldBytes data;
  private int hash;

  private DenseElementsAttribute(ShapedType type, Packing packing, byte[] bytes) {
    this(type, packing, new HeldBytes.InArray(bytes));
  }

  private DenseElementsAttribute(ShapedType type, Packing packing, HeldBytes bytes) {
    if (!type.shape().isStatic()) {
      throw new IllegalArgumentException("elements literal type must have static shape");
    }
    this.type = type;
    this.packing = packing;
    this.size = type.shape().elementCount();
    int stride = packing.size() * Packing.partsOf(type.elementType());
    if (bytes.size() != stride
        && (stride == 0 || bytes.size() % stride != 0 || bytes.size() / stride != size)) {
      throw new IllegalArgumentException(
          "'"
              + type
              + "' needs "
              + size
              + " elements of "
              + stride
              + " bytes, or one for a splat, but got "
              + bytes.size()
              + " bytes");
    }
    this.splat = bytes.size() == stride || (!keepsEveryElement(type) && bytes.repeats(stride));
    this.data =
        splat && bytes.size() > stride ? new HeldBytes.InArray(bytes.copy(0, stride)) : bytes;
  }

  /** MLIR 22 takes the data of a dialect's element type for a string, and never shortens it. */
  private static boolean keepsEveryElement(ShapedType type) {
    return type.elementType() instanceof DenseElementType
        && !(type.elementType() instanceof TypeFirstElementType);
  }

  /** Returns the attribute for packed bytes with no copy. The caller must not change them later. */
  public static DenseElementsAttribute wrap(ShapedType type, byte[] packed) {
    return holding(type, new HeldBytes.InArray(packed));
  }

  /**
   * Returns the attribute for the packed bytes that remain in a buffer, such as a mapped file, with
   * no copy. The caller must not change them later.
   */
  public static DenseElementsAttribute viewOf(ShapedType type, ByteBuffer packed) {
    return holding(type, new HeldBytes.InBuffer(packed));
  }

  static DenseElementsAttribute holding(ShapedType type, HeldBytes packed) {
    Packing packing = Packing.of(type.elementType());
    return new DenseElementsAttribute(type, packing, packed.withoutUnusedBits(packing));
  }

  /** Returns the attribute for a copy of the packed bytes that remain in a buffer. */
  public static DenseElementsAttribute ofBuffer(ShapedType type, ByteBuffer packed) {
    byte[] bytes = new byte[packed.remaining()];
    packed.duplicate().get(bytes);
    return wrap(type, bytes);
  }

  /** Returns the attribute for a copy of packed bytes. */
  public static DenseElementsAttribute ofBytes(ShapedType type, byte... packed) {
    return wrap(type, packed.clone());
  }

  /** Returns the attribute whose elements are all the same. */
  public static DenseElementsAttribute splat(ShapedType type, Attribute element) {
    return of(type, List.of(element));
  }

  /**
   * Returns the attribute for integer or float attributes of the element type. A complex element is
   * an {@link ArrayAttribute} of its two parts.
   */
  public static DenseElementsAttribute of(ShapedType type, List<? extends Attribute> elements) {
    Packing packing = Packing.of(type.elementType());
    int parts = Packing.partsOf(type.elementType());
    byte[] data = packing.allocate((long) elements.size() * parts);
    int index = 0;
    for (Attribute element : elements) {
      if (parts == 1) {
        packing.put(data, index++, element);
      } else if (element instanceof ArrayAttribute pair && pair.elements().size() == parts) {
        packing.put(data, index++, pair.elements().get(0));
        packing.put(data, index++, pair.elements().get(1));
      } else {
        throw new IllegalArgumentException(
            "expected the two parts of a complex number, but got " + element);
      }
    }
    return new DenseElementsAttribute(type, packing, data);
  }

  /** Returns the attribute for elements of type {@code i1}. */
  public static DenseElementsAttribute ofBooleans(ShapedType type, boolean... values) {
    Packing packing = Packing.of(type.elementType());
    if (packing.width() != 1) {
      throw new IllegalArgumentException("expected elements of type 'i1', but got '" + type + "'");
    }
    byte[] data = new byte[values.length];
    for (int i = 0; i < values.length; i++) {
      data[i] = (byte) (values[i] ? 1 : 0);
    }
    return new DenseElementsAttribute(type, packing, data);
  }

  /** Returns the attribute for integers, each of which the element type must hold. */
  public static DenseElementsAttribute ofInts(ShapedType type, int... values) {
    Packing packing = Packing.of(type.elementType());
    byte[] data = packing.allocate(values.length);
    for (int i = 0; i < values.length; i++) {
      packing.putLong(data, i, values[i]);
    }
    return new DenseElementsAttribute(type, packing, data);
  }

  /** Returns the attribute for integers, each of which the element type must hold. */
  public static DenseElementsAttribute ofLongs(ShapedType type, long... values) {
    Packing packing = Packing.of(type.elementType());
    byte[] data = packing.allocate(values.length);
    for (int i = 0; i < values.length; i++) {
      packing.putLong(data, i, values[i]);
    }
    return new DenseElementsAttribute(type, packing, data);
  }

  /** Returns the attribute for floats, each rounded to the element type. */
  public static DenseElementsAttribute ofFloats(ShapedType type, float... values) {
    Packing packing = Packing.of(type.elementType());
    byte[] data = packing.allocate(values.length);
    if (packing.type() == FloatType.F32) {
      ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().put(values);
    } else {
      for (int i = 0; i < values.length; i++) {
        packing.putDouble(data, i, values[i]);
      }
    }
    return new DenseElementsAttribute(type, packing, data);
  }

  /** Returns the attribute for doubles, each rounded to the element type. */
  public static DenseElementsAttribute ofDoubles(ShapedType type, double... values) {
    Packing packing = Packing.of(type.elementType());
    byte[] data = packing.allocate(values.length);
    for (int i = 0; i < values.length; i++) {
      packing.putDouble(data, i, values[i]);
    }
    return new DenseElementsAttribute(type, packing, data);
  }

  /** Returns the same data under a type with as many elements, stored in the same way. */
  public DenseElementsAttribute withType(ShapedType newType) {
    if (!Packing.of(newType.elementType()).type().equals(packing.type())
        || Packing.partsOf(newType.elementType()) != Packing.partsOf(type.elementType())
        || (newType.shape().isStatic() && newType.shape().elementCount() != size)) {
      throw new IllegalArgumentException(
          "the data of '" + type + "' does not fit '" + newType + "'");
    }
    return new DenseElementsAttribute(newType, packing, data);
  }

  @Override
  public ShapedType type() {
    return type;
  }

  /** Returns whether one stored element stands for all. */
  public boolean isSplat() {
    return splat;
  }

  /** Returns the number of elements in the shape. */
  public long size() {
    return size;
  }

  /** Returns an integer element, as {@link IntegerAttribute#longValue} reads it. */
  public long longAt(long index) {
    int at = scalarIndex(index);
    return data instanceof HeldBytes.InArray held
        ? packing.longAt(held.bytes, at)
        : packing.longAt(copyOf(at), 0);
  }

  /** Returns the double nearest to an integer or float element. */
  public double doubleAt(long index) {
    int at = scalarIndex(index);
    return data instanceof HeldBytes.InArray held
        ? packing.doubleAt(held.bytes, at)
        : packing.doubleAt(copyOf(at), 0);
  }

  /** Returns the bits of an integer or float element, or the low 64 of them. */
  public long bitsAt(long index) {
    int at = scalarIndex(index);
    return data instanceof HeldBytes.InArray held
        ? packing.bitsAt(held.bytes, at)
        : packing.bitsAt(copyOf(at), 0);
  }

  /**
   * Returns an element as an integer or float attribute, or as an array of two if it is complex.
   */
  public Attribute elementAt(long index) {
    int stored = storedIndex(index);
    if (type.elementType() instanceof ComplexType) {
      return ArrayAttribute.of(List.of(numberAt(2 * stored), numberAt(2 * stored + 1)));
    }
    return numberAt(stored);
  }

  private Attribute numberAt(int at) {
    return data instanceof HeldBytes.InArray held
        ? packing.attributeAt(held.bytes, at)
        : packing.attributeAt(copyOf(at), 0);
  }

  private byte[] copyOf(int number) {
    return data.copy(number * packing.size(), packing.size());
  }

  /** Returns every integer element, with a splat written out. */
  public long[] toLongArray() {
    long[] values = new long[Math.toIntExact(size)];
    for (int i = 0; i < values.length; i++) {
      values[i] = longAt(i);
    }
    return values;
  }

  private int scalarIndex(long index) {
    if (type.elementType() instanceof ComplexType) {
      throw new IllegalStateException("the elements are complex; use elementAt");
    }
    return storedIndex(index);
  }

  private int storedIndex(long index) {
    Objects.checkIndex(index, splat ? Math.max(size, 1) : size);
    return splat ? 0 : (int) index;
  }

  /** Returns a read-only, little-endian view of the stored bytes: one element for a splat. */
  public ByteBuffer asByteBuffer() {
    return data.view();
  }

  /** Returns a read-only view of the bits of stored 16-bit elements. */
  public ShortBuffer asShortBuffer() {
    return view(packing.width() == Short.SIZE, "16 bits wide").asShortBuffer();
  }

  /** Returns a read-only view of the bits of stored 32-bit elements. */
  public IntBuffer asIntBuffer() {
    return view(packing.width() == Integer.SIZE, "32 bits wide").asIntBuffer();
  }

  /** Returns a read-only view of the bits of stored 64-bit elements. */
  public LongBuffer asLongBuffer() {
    return view(packing.width() == Long.SIZE, "64 bits wide").asLongBuffer();
  }

  /** Returns a read-only view of stored {@code f32} elements. */
  public FloatBuffer asFloatBuffer() {
    return view(packing.type() == FloatType.F32, "f32").asFloatBuffer();
  }

  /** Returns a read-only view of stored {@code f64} elements. */
  public DoubleBuffer asDoubleBuffer() {
    return view(packing.type() == FloatType.F64, "f64").asDoubleBuffer();
  }

  private ByteBuffer view(boolean fits, String wanted) {
    if (!fits) {
      throw new IllegalStateException("the elements of '" + type + "' are not " + wanted);
    }
    return asByteBuffer();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof DenseElementsAttribute that
            && type.equals(that.type)
            && data.isSameAs(that.data));
  }

  @Override
  public int hashCode() {
    if (hash == 0) {
      hash = Hashes.of(data.contentHash(), type.hashCode());
    }
    return hash;
  }

  @Override
  public String toString() {
    return Text.of(this);
  }
}
