package dev.opdef.ir.eval;

import dev.opdef.ir.attribute.StridedLayoutAttribute;
import dev.opdef.ir.eval.EvaluationException.Reason;
import dev.opdef.ir.internal.Limits;
import dev.opdef.ir.internal.data.Descriptions;
import dev.opdef.ir.type.Extents;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * The datum of a memref: a view of some {@link Memory}, whose elements are numbers or vectors.
 * Numbers are little-endian, and each takes a power of two of bytes.
 *
 * <p>An access throws {@link Undefined} if it is out of bounds, or if the memory no longer lives.
 */
public final class MemRef implements Datum {
  private final Memory memory;
  private final long byteShift;
  private final Element element;
  private final StridedShape layout;

  /** How an element lies in memory. A scalar has one lane, in a shape of rank 0. */
  private record Element(Type type, Type lane, Shape shape, int lanes, int laneBytes) {
    static Element of(Type type) {
      if (type instanceof MemRefType) {
        throw Refusal.noMeaning("only buffers of numbers and vectors are evaluated");
      }
      Type lane = Scalars.storageOf(type);
      Shape shape = type instanceof VectorType vector ? vector.shape() : Shape.of();
      return new Element(
          type,
          lane,
          shape,
          Cells.countOf(shape),
          Integer.highestOneBit(2 * Cells.strideOf(lane) - 1));
    }

    long bytes() {
      return (long) lanes * laneBytes;
    }
  }

  private MemRef(Memory memory, long byteShift, Element element, StridedShape layout) {
    this.memory = memory;
    this.byteShift = byteShift;
    this.element = element;
    this.layout = layout;
  }

  /**
   * Returns a buffer in new memory, none of whose elements has been written.
   *
   * @param shape the sizes, also those that the type leaves open
   * @param symbols the numbers that the type's layout leaves open
   */
  public static MemRef allocate(MemRefType type, Shape shape, long[] symbols, Memory.Kind kind) {
    Element element = Element.of(type.elementType());
    StridedShape layout = layoutOf(type, shape, symbols);
    long cells = layout.extent();
    if (cells > Limits.MAX_DATA_BYTES / element.bytes()) {
      throw new Refusal(
          Reason.LIMIT,
          "a buffer is limited to " + Limits.MAX_DATA_BYTES + " bytes, but one has " + layout);
    }
    return new MemRef(new Memory(kind, (int) (cells * element.bytes())), 0, element, layout);
  }

  /**
   * Returns a buffer in new memory that holds a copy of a tensor, in a layout that a type allows.
   */
  public static MemRef of(MemRefType type, Tensor contents, Memory.Kind kind) {
    MemRef buffer = allocate(type, contents.shape(), new long[0], kind);
    buffer.initialize(contents);
    return buffer;
  }

  /** What the layout and the symbols leave open is chosen so that no two elements meet. */
  private static StridedShape layoutOf(MemRefType type, Shape shape, long[] symbols) {
    if (type.layout().isEmpty()) {
      return StridedShape.rowMajor(shape);
    }
    StridedLayoutAttribute claimed =
        type.strides(symbols)
            .orElseThrow(() -> Refusal.noMeaning("the layout of '%s' has no strides", type));
    long[] strides = claimed.strides().stream().mapToLong(Long::longValue).toArray();
    long span = 1;
    long backwards = 0;
    for (int d = 0; d < strides.length; d++) {
      long reach = Extents.isStatic(strides[d]) ? strides[d] * Math.max(shape.dim(d) - 1, 0) : 0;
      span += Math.abs(reach);
      backwards -= Math.min(reach, 0);
    }
    for (int d = strides.length - 1; d >= 0; d--) {
      if (!Extents.isStatic(strides[d])) {
        strides[d] = span;
        span *= shape.dim(d);
      }
    }
    return StridedShape.of(
        shape, Extents.isStatic(claimed.offset()) ? claimed.offset() : backwards, strides);
  }

  /** Returns the memory that it shows. */
  public Memory memory() {
    return memory;
  }

  /** Returns the byte of the memory from which positions count. */
  public long byteShift() {
    return byteShift;
  }

  /** Returns where the elements lie. */
  public StridedShape layout() {
    return layout;
  }

  /** Returns the shape, which is static. */
  public Shape shape() {
    return layout.shape();
  }

  /** Returns another view of the same memory, with positions that count from the same byte. */
  public MemRef view(StridedShape other) {
    return new MemRef(memory, byteShift, element, other);
  }

  /**
   * Returns a contiguous view of other elements in this contiguous buffer.
   *
   * @throws Undefined if it does not lie inside
   */
  public MemRef viewAs(Type elementType, long firstByte, Shape shape) {
    Element other = Element.of(elementType);
    long available = shape().elementCount() * element.bytes();
    if (firstByte < 0
        || firstByte > available
        || shape.elementCount() > (available - firstByte) / other.bytes()) {
      throw Undefined.because(
          "%s bytes do not hold '%s' from byte %s on",
          available, MemRefType.of(shape, elementType), firstByte);
    }
    return new MemRef(memory, byteShift + firstByte, other, StridedShape.rowMajor(shape));
  }

  /**
   * Returns the element at an index.
   *
   * @throws Undefined also if it has not been written
   */
  public Tensor load(long... index) {
    Cells lanes = Cells.allocate(element.lane(), element.lanes());
    read(layout.positionOf(index), lanes, 0);
    if (lanes.firstUndefined() >= 0) {
      throw Undefined.because("element %s was never written, or is poison", Arrays.toString(index));
    }
    return new Tensor(element.shape(), lanes);
  }

  /** Replaces the element at an index. */
  public void store(Tensor value, long... index) {
    requireOwn(value, element.shape());
    memory.requireWritable();
    write(layout.positionOf(index), value, 0);
  }

  /**
   * Returns a copy of all elements, in which those never written are undefined. The dimensions of a
   * vector follow those of the buffer.
   */
  public Tensor contents() {
    memory.requireAlive();
    Shape shape = shapeOfContents();
    Cells all = Cells.allocate(element.lane(), Cells.countOf(shape));
    for (int i = 0; i < all.count / element.lanes(); i++) {
      read(layout.positionAt(i), all, i * element.lanes());
    }
    return new Tensor(shape, all);
  }

  /** Replaces all elements by a tensor that is like the {@link #contents}. */
  public void fill(Tensor contents) {
    memory.requireWritable();
    initialize(contents);
  }

  private void initialize(Tensor contents) {
    requireOwn(contents, shapeOfContents());
    memory.requireAlive();
    for (int i = 0; i < contents.size() / element.lanes(); i++) {
      write(layout.positionAt(i), contents, i * element.lanes());
    }
  }

  /** Returns whether some byte belongs to an element of both buffers. */
  public boolean overlaps(MemRef other) {
    return memory.equals(other.memory) && bytesShown().intersects(other.bytesShown());
  }

  private BitSet bytesShown() {
    BitSet shown = new BitSet();
    for (int i = 0, count = Cells.countOf(shape()); i < count; i++) {
      int first = byteAt(layout.positionAt(i));
      shown.set(first, first + (int) element.bytes());
    }
    return shown;
  }

  private Shape shapeOfContents() {
    return Shape.of(
        LongStream.concat(
                Arrays.stream(shape().toArray()), Arrays.stream(element.shape().toArray()))
            .toArray());
  }

  private void requireOwn(Tensor value, Shape shape) {
    if (!value.elementType().equals(element.lane()) || !value.shape().equals(shape)) {
      throw new IllegalArgumentException(
          "cannot write " + Descriptions.kind(value) + " to " + this);
    }
  }

  private void read(long position, Cells target, int firstCell) {
    int first = byteAt(position);
    for (int lane = 0; lane < element.lanes(); lane++) {
      memory.read(first + lane * element.laneBytes(), target, firstCell + lane);
    }
  }

  private void write(long position, Tensor source, int firstElement) {
    int first = byteAt(position);
    for (int lane = 0; lane < element.lanes(); lane++) {
      memory.write(first + lane * element.laneBytes(), source, firstElement + lane);
    }
  }

  private int byteAt(long position) {
    long capacity = (memory.size() - byteShift) / element.bytes();
    if (position < 0 || position >= capacity) {
      throw Undefined.because(
          "the layout leads to position %s, in memory that holds %s elements", position, capacity);
    }
    return (int) (byteShift + position * element.bytes());
  }

  @Override
  public Optional<Datum> referent() {
    try {
      return Optional.of(contents());
    } catch (Undefined freed) {
      return Optional.empty();
    }
  }

  @Override
  public boolean fits(Type type) {
    return type instanceof MemRefType wanted
        && wanted.elementType().equals(element.type())
        && wanted.shape().isCompatibleWith(shape())
        && wanted.strides().map(layout::agreesWith).orElse(true);
  }

  /** Returns the type that knows all of its layout. */
  @Override
  public String toString() {
    List<Long> strides = Arrays.stream(layout.strides()).boxed().toList();
    return "'"
        + MemRefType.of(shape(), element.type())
            .withLayout(new StridedLayoutAttribute(strides, layout.offset()))
        + "'";
  }
}
