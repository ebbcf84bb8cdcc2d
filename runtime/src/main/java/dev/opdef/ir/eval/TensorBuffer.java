package dev.opdef.ir.eval;

import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A tensor that is being filled. Elements are counted in row-major order.
 *
 * <p>While all elements are defined, threads may set different ones at once.
 */
public final class TensorBuffer {
  private final Shape shape;
  private @Nullable Cells cells;

  private TensorBuffer(Shape shape, Cells cells) {
    this.shape = shape;
    this.cells = cells;
  }

  /** Returns a buffer of zero bits. */
  public static TensorBuffer zeros(Type elementType, Shape shape) {
    return new TensorBuffer(
        shape, Cells.allocate(Scalars.storageOf(elementType), Cells.countOf(shape)));
  }

  /** Returns a buffer that starts as a copy of a tensor, undefined elements included. */
  public static TensorBuffer copyOf(Tensor tensor) {
    return new TensorBuffer(tensor.shape(), tensor.writtenOut());
  }

  /** Returns the number of elements. */
  public int size() {
    return cells().count;
  }

  /** Sets an integer element, wrapped to the element type. */
  public void setLong(int index, long value) {
    cells().requireIntegers();
    setBits(index, value);
  }

  /** Sets a float element, rounded to the element type. */
  public void setDouble(int index, double value) {
    setBits(index, cells().bitsOf(value));
  }

  /** Sets an element to the low bits of a number. */
  public void setBits(int index, long bits) {
    Cells own = cells();
    own.putBits(Objects.checkIndex(index, own.count), bits);
    own.setDefined(index, 1, true);
  }

  /** Copies a run of elements from a tensor of the same element type. */
  public void copy(int to, Tensor source, int from, int length) {
    Cells own = cells();
    if (!source.elementType().equals(own.type)) {
      throw new IllegalArgumentException(
          "expected elements of type '" + own.type + "', but got '" + source.elementType() + "'");
    }
    source.copyTo(own, Objects.checkFromIndexSize(to, length, own.count), from, length);
  }

  /** Returns the tensor, with no copy. The buffer cannot be used after that. */
  public Tensor finish() {
    Tensor tensor = new Tensor(shape, cells());
    cells = null;
    return tensor;
  }

  private Cells cells() {
    if (cells == null) {
      throw new IllegalStateException("this buffer is finished");
    }
    return cells;
  }
}
