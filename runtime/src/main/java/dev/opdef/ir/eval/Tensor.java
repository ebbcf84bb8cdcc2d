package dev.opdef.ir.eval;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.internal.data.Descriptions;
import dev.opdef.ir.internal.number.Integers;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Numbers of one type in a static shape: the datum of a tensor, of a vector, and with rank 0 of a
 * scalar. It is immutable.
 *
 * <p>Elements are integers or floats of up to 64 bits, and are counted in row-major order. A
 * dialect's element type, such as a quantized one, is held as its storage type. Each factory copies
 * its array, which has every element, or one for a splat.
 *
 * <p>An element may be undefined, as those of an empty tensor are. It can be moved, but to read it
 * throws {@link Undefined}.
 */
public final class Tensor implements Datum {
  private static final Shape SCALAR = Shape.of();

  private final Type elementType;
  private final Shape shape;
  private final int size;
  final Revision revision;

  Tensor(Shape shape, Cells cells) {
    this(cells.type, shape, new Revision(cells));
    if (cells.count != size && cells.count != 1) {
      throw new IllegalArgumentException(
          "the shape " + shape + " needs " + size + " elements, or one, but got " + cells.count);
    }
  }

  Tensor(Type elementType, Shape shape, Revision revision) {
    this.elementType = elementType;
    this.shape = shape;
    this.size = Cells.countOf(shape);
    this.revision = revision;
  }

  /**
   * Returns the numbers of an integer, float or elements attribute.
   *
   * @throws IllegalArgumentException for any other attribute, or a resource whose data is missing
   */
  public static Tensor of(Attribute constant) {
    return TensorAttributes.read(constant);
  }

  /** Returns a scalar of type {@code i1}. */
  public static Tensor of(boolean value) {
    return ofBooleans(SCALAR, value);
  }

  /** Returns a tensor of {@code i1}. */
  public static Tensor ofBooleans(Shape shape, boolean... values) {
    Cells cells = Cells.allocate(IntegerType.I1, values.length);
    for (int i = 0; i < values.length; i++) {
      cells.putBits(i, values[i] ? 1 : 0);
    }
    return new Tensor(shape, cells);
  }

  /** Returns a tensor of integers, each of which the element type must hold. */
  public static Tensor ofInts(Type elementType, Shape shape, int... values) {
    return ofIntegers(elementType, shape, values.length, i -> values[i]);
  }

  /** Returns a tensor of integers, each of which the element type must hold. */
  public static Tensor ofLongs(Type elementType, Shape shape, long... values) {
    return ofIntegers(elementType, shape, values.length, i -> values[i]);
  }

  private static Tensor ofIntegers(Type type, Shape shape, int count, IntToLongFunction values) {
    Cells cells = Cells.allocate(Scalars.storageOf(type), count);
    for (int i = 0; i < count; i++) {
      long value = values.applyAsLong(i);
      if (!Integers.fits(cells.type, value) && cells.width < Long.SIZE) {
        throw new IllegalArgumentException(
            "element " + i + " is " + value + ", which is out of range for '" + cells.type + "'");
      }
      cells.putBits(i, value);
    }
    return new Tensor(shape, cells);
  }

  /** Returns a tensor of floats, each rounded to the element type. */
  public static Tensor ofFloats(Type elementType, Shape shape, float... values) {
    if (elementType != FloatType.F32) {
      return ofReals(elementType, shape, values.length, i -> values[i]);
    }
    Cells cells = Cells.allocate(elementType, values.length);
    cells.view().asFloatBuffer().put(values);
    return new Tensor(shape, cells);
  }

  /** Returns a tensor of floats, each rounded to the element type. */
  public static Tensor ofDoubles(Type elementType, Shape shape, double... values) {
    return ofReals(elementType, shape, values.length, i -> values[i]);
  }

  private static Tensor ofReals(Type type, Shape shape, int count, IntToDoubleFunction values) {
    Cells cells = Cells.allocate(Scalars.storageOf(type), count);
    if (cells.format == null) {
      throw new IllegalArgumentException("expected a float type, but got '" + type + "'");
    }
    for (int i = 0; i < count; i++) {
      cells.putBits(i, cells.bitsOf(values.applyAsDouble(i)));
    }
    return new Tensor(shape, cells);
  }

  /**
   * Returns a tensor of the bits that remain in a buffer, in the buffer's byte order. Each element
   * takes whole bytes: {@code i1} and {@code i4} one, {@code i48} six. Bits beyond the width of the
   * type are ignored.
   */
  public static Tensor ofBuffer(Type elementType, Shape shape, ByteBuffer packed) {
    Type type = Scalars.storageOf(elementType);
    int stride = Cells.strideOf(type);
    if (packed.remaining() % stride != 0) {
      throw new IllegalArgumentException(
          packed.remaining() + " bytes are no whole number of elements of type '" + type + "'");
    }
    Cells cells = Cells.allocate(type, packed.remaining() / stride);
    cells.view().put(packed.duplicate());
    boolean swap = packed.order() == ByteOrder.BIG_ENDIAN && stride > 1;
    for (int i = 0; (swap || cells.width % Byte.SIZE != 0) && i < cells.count; i++) {
      long bits = cells.bits(i);
      cells.putBits(i, swap ? Long.reverseBytes(bits) >>> (Long.SIZE - stride * Byte.SIZE) : bits);
    }
    return new Tensor(shape, cells);
  }

  /** Returns a tensor none of whose elements is defined. */
  public static Tensor undefined(Type elementType, Shape shape) {
    Cells cells = Cells.allocate(Scalars.storageOf(elementType), 1);
    cells.setDefined(0, 1, false);
    return new Tensor(shape, cells);
  }

  /** Returns the builtin integer, index or float type of the elements. */
  public Type elementType() {
    return elementType;
  }

  /** Returns the shape, which is static. */
  public Shape shape() {
    return shape;
  }

  /** Returns the number of dimensions. */
  public int rank() {
    return shape.rank();
  }

  /** Returns the size of a dimension. */
  public int dim(int index) {
    return Math.toIntExact(shape.dim(index));
  }

  /** Returns the number of elements. */
  public int size() {
    return size;
  }

  /** Returns whether one stored element stands for all. If not, they may still be equal. */
  public boolean isSplat() {
    return revision.cells().count == 1;
  }

  /** Returns whether all elements are defined. */
  public boolean isDefined() {
    return size == 0 || revision.cells().firstUndefined() < 0;
  }

  /** Returns whether an element is defined. */
  public boolean isDefined(int index) {
    Cells cells = revision.cells();
    return cells.isDefined(stored(index, cells));
  }

  @Override
  public void requireDefined() {
    if (!isDefined()) {
      throw Undefined.because("it has no value").at(shape, revision.cells().firstUndefined());
    }
  }

  /** Returns whether an integer element is other than zero. */
  public boolean booleanAt(int index) {
    return longAt(index) != 0;
  }

  /** Returns an integer element. It is read as signed, except of {@code uiN} and {@code i1}. */
  public long longAt(int index) {
    Cells cells = revision.cells();
    return cells.integer(readable(index, cells));
  }

  /** Returns a float element, exactly. */
  public double doubleAt(int index) {
    Cells cells = revision.cells();
    return cells.real(readable(index, cells));
  }

  /** Returns the bits of an element, with zeros above them. */
  public long bitsAt(int index) {
    Cells cells = revision.cells();
    return cells.bits(readable(index, cells));
  }

  int stored(int index, Cells cells) {
    Objects.checkIndex(index, size);
    return cells.count == 1 ? 0 : index;
  }

  private int readable(int index, Cells cells) {
    int stored = stored(index, cells);
    if (!cells.isDefined(stored)) {
      throw unreadable(index);
    }
    return stored;
  }

  private Undefined unreadable(int index) {
    return rank() == 0
        ? Undefined.because("it reads an undefined value")
        : Undefined.because(
            "it reads element %s of a value, which is undefined", Descriptions.index(shape, index));
  }

  /** Returns all integer elements, which must fit an {@code int}. */
  public int[] toIntArray() {
    int[] values = new int[size];
    for (int i = 0; i < size; i++) {
      values[i] = Math.toIntExact(longAt(i));
    }
    return values;
  }

  /** Returns all integer elements. */
  public long[] toLongArray() {
    long[] values = new long[size];
    Arrays.setAll(values, this::longAt);
    return values;
  }

  /** Returns all float elements. Only those of {@code f64} are rounded. */
  public float[] toFloatArray() {
    float[] values = new float[size];
    if (elementType == FloatType.F32 && !isSplat()) {
      toBuffer().asFloatBuffer().get(values);
      return values;
    }
    for (int i = 0; i < size; i++) {
      values[i] = (float) doubleAt(i);
    }
    return values;
  }

  /** Returns all float elements. */
  public double[] toDoubleArray() {
    double[] values = new double[size];
    Arrays.setAll(values, this::doubleAt);
    return values;
  }

  /** Returns all elements as {@link #ofBuffer} takes them, read-only and little-endian. */
  public ByteBuffer toBuffer() {
    if (!isDefined()) {
      throw unreadable(revision.cells().firstUndefined());
    }
    Cells cells = revision.cells().count == size ? revision.shared() : writtenOut();
    return cells.view().asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Returns a copy of the cells with one for each element. */
  Cells writtenOut() {
    Cells cells = Cells.allocate(elementType, size);
    copyTo(cells, 0, 0, size);
    return cells;
  }

  void copyTo(Cells target, int to, int from, int length) {
    Objects.checkFromIndexSize(from, length, size);
    Cells cells = revision.cells();
    if (cells.count != 1) {
      target.copy(to, cells, from, length);
      return;
    }
    for (int i = 0; i < length; i++) {
      target.putBits(to + i, cells.bits(0));
    }
    target.setDefined(to, length, cells.isDefined(0));
  }

  /** Returns the same elements in another shape of that size, with no copy. */
  public Tensor reshape(Shape other) {
    if (Cells.countOf(other) != size) {
      throw Undefined.because(
          "the %s elements of %s do not fill the shape %s", size, Descriptions.type(this), other);
    }
    return new Tensor(other, revision.shared());
  }

  /** Returns the same bits as numbers of another type of that width, with no copy. */
  public Tensor bitcast(Type otherElementType) {
    Type other = Scalars.storageOf(otherElementType);
    if (Scalars.width(other) != Scalars.width(elementType)) {
      throw new IllegalArgumentException("'" + other + "' is not as wide as '" + elementType + "'");
    }
    return new Tensor(shape, revision.shared().as(other));
  }

  /** Returns one element as a scalar, which may be undefined. */
  public Tensor element(int index) {
    Cells cells = Cells.allocate(elementType, 1);
    copyTo(cells, 0, index, 1);
    return new Tensor(SCALAR, cells);
  }

  /**
   * Returns a tensor made of this one's elements. A splat gives a splat, and {@code source} is then
   * not asked.
   *
   * @param source gives, for each position in the result in order, the position in this tensor
   */
  public Tensor gather(Shape result, IntUnaryOperator source) {
    if (isSplat() && size > 0) {
      return new Tensor(result, revision.shared());
    }
    Cells from = revision.cells();
    Cells to = Cells.allocate(elementType, Cells.countOf(result));
    for (int i = 0; i < to.count; i++) {
      to.copy(i, from, stored(source.applyAsInt(i), from), 1);
    }
    return new Tensor(result, to);
  }

  /** Returns floats of this type and shape, each rounded from what is given for its position. */
  public Tensor withDoubles(IntToDoubleFunction element) {
    return ofDoubles(elementType, shape(), IntStream.range(0, size).mapToDouble(element).toArray());
  }

  /** Returns integers of a type in this shape, each wrapped from what its position is given. */
  public Tensor withLongs(Type integerType, IntToLongFunction element) {
    TensorBuffer result = TensorBuffer.zeros(integerType, shape());
    for (int i = 0; i < size; i++) {
      result.setLong(i, element.applyAsLong(i));
    }
    return result.finish();
  }

  /** {@inheritDoc} For a memref, a run copies the tensor into a {@link MemRef}. */
  @Override
  public boolean fits(Type type) {
    if (!(type instanceof TensorType) && type instanceof DatumType own) {
      return own.holds(this);
    }
    Shape wanted = type instanceof ShapedType shaped ? shaped.shape() : SCALAR;
    return Scalars.storedAs(type).equals(elementType) && wanted.isCompatibleWith(shape);
  }

  /**
   * {@inheritDoc} A scalar gives an integer or float attribute, and a vector dense elements of its
   * type. All else gives those of a builtin tensor. There is none if an element is undefined.
   */
  @Override
  public Optional<Attribute> toAttribute(Type type) {
    return isDefined() ? Optional.of(TensorAttributes.write(this, type)) : Optional.empty();
  }

  /** Two tensors are equal if they have one type and shape, and the same bits where defined. */
  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof Tensor that)
        || !elementType.equals(that.elementType)
        || !shape.equals(that.shape)) {
      return false;
    }
    int count = isSplat() && that.isSplat() ? Math.min(size, 1) : size;
    for (int i = 0; i < count; i++) {
      if (isDefined(i) != that.isDefined(i) || (isDefined(i) && bitsAt(i) != that.bitsAt(i))) {
        return false;
      }
    }
    return true;
  }

  @Override
  public int hashCode() {
    return Objects.hash(elementType, shape, size > 0 && isDefined(0) ? bitsAt(0) : 0);
  }

  /** Returns the first few elements and the type. */
  @Override
  public String toString() {
    return Descriptions.of(this);
  }
}
