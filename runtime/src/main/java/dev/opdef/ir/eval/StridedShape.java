package dev.opdef.ir.eval;

import dev.opdef.ir.attribute.StridedLayoutAttribute;
import dev.opdef.ir.type.Extents;
import dev.opdef.ir.type.Shape;
import java.util.Arrays;
import java.util.List;

/**
 * Where the elements of a static shape lie in a row of cells: at an offset, plus each index times a
 * stride. It describes a slice of a tensor, and the layout of a {@link MemRef}.
 */
public final class StridedShape {
  private final Shape shape;
  private final long offset;
  private final long[] strides;

  private StridedShape(Shape shape, long offset, long[] strides) {
    if (!shape.isStatic() || shape.rank() != strides.length) {
      throw new IllegalArgumentException(
          "expected a static shape with " + strides.length + " dimensions, but got " + shape);
    }
    this.shape = shape;
    this.offset = offset;
    this.strides = strides;
  }

  /** Returns the layout that has a stride for each dimension. */
  public static StridedShape of(Shape shape, long offset, long... strides) {
    return new StridedShape(shape, offset, strides.clone());
  }

  /** Returns the layout of a {@link Tensor}: no gaps, and the last index changes fastest. */
  public static StridedShape rowMajor(Shape shape) {
    long[] strides = new long[shape.rank()];
    long stride = 1;
    for (int d = strides.length - 1; d >= 0; d--) {
      strides[d] = stride;
      stride *= shape.dim(d);
    }
    return new StridedShape(shape, 0, strides);
  }

  /** Returns the shape. */
  public Shape shape() {
    return shape;
  }

  /** Returns the position of the first element. */
  public long offset() {
    return offset;
  }

  /** Returns how far a step in each dimension moves. */
  public long[] strides() {
    return strides.clone();
  }

  /** Returns whether an index is in bounds. */
  public boolean contains(long... index) {
    for (int d = 0; d < strides.length; d++) {
      if (index[d] < 0 || index[d] >= shape.dim(d)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Returns the position of the element at an index.
   *
   * @throws Undefined if that is out of bounds
   */
  public long positionOf(long... index) {
    if (!contains(index)) {
      throw Undefined.because(
          "the index %s is out of bounds for the shape %s", Arrays.toString(index), shape);
    }
    long position = offset;
    for (int d = 0; d < strides.length; d++) {
      position = moved(position, index[d], strides[d]);
    }
    return position;
  }

  /** Returns the position of an element that is counted in row-major order. */
  public long positionAt(long element) {
    long position = offset;
    long rest = element;
    for (int d = strides.length - 1; d >= 0; d--) {
      position += rest % shape.dim(d) * strides[d];
      rest /= shape.dim(d);
    }
    return position;
  }

  /** Returns the index of an element that is counted in row-major order. */
  public long[] indexAt(long element) {
    long[] index = new long[strides.length];
    long rest = element;
    for (int d = index.length - 1; d >= 0; d--) {
      long size = Math.max(shape.dim(d), 1);
      index[d] = rest % size;
      rest /= size;
    }
    return index;
  }

  /**
   * Returns a box of elements, whose first is at the index {@code corner}.
   *
   * @throws Undefined if it is out of bounds
   */
  public StridedShape slice(long[] corner, Shape sizes) {
    long[] ones = new long[strides.length];
    Arrays.fill(ones, 1);
    return slice(corner, sizes, ones);
  }

  /**
   * Returns a box of evenly spaced elements, whose first is at the index {@code corner}.
   *
   * @throws Undefined if it is out of bounds
   */
  public StridedShape slice(long[] corner, Shape sizes, long[] steps) {
    long first = offset;
    long[] scaled = new long[strides.length];
    for (int d = 0; d < strides.length; d++) {
      if (!staysInside(corner[d], sizes.dim(d), steps[d], shape.dim(d))) {
        throw Undefined.because(
            "the slice %s %s %s is out of bounds in dimension %s of the shape %s",
            Arrays.toString(corner),
            Arrays.toString(sizes.toArray()),
            Arrays.toString(steps),
            d,
            shape);
      }
      first = moved(first, corner[d], strides[d]);
      // A step that is never taken may be of any size.
      scaled[d] = sizes.dim(d) > 1 ? moved(0, steps[d], strides[d]) : steps[d] * strides[d];
    }
    return new StridedShape(sizes, first, scaled);
  }

  /** A position that wrapped around could come to lie in the memory again. */
  private long moved(long position, long count, long stride) {
    try {
      return Math.addExact(position, Math.multiplyExact(count, stride));
    } catch (ArithmeticException overflow) {
      throw Undefined.because("%s leads to a position beyond 64 bits", this);
    }
  }

  private static boolean staysInside(long first, long count, long step, long size) {
    if (first < 0 || first >= size) {
      return count == 0 && first == size;
    }
    // A division cannot overflow, as the last index could.
    return step == 0 || count - 1 <= (step > 0 ? size - 1 - first : -first) / step;
  }

  /** Returns some dimensions, in any order. The index in each other one is 0. */
  public StridedShape select(List<Integer> dimensions) {
    long[] sizes = new long[dimensions.size()];
    long[] kept = new long[sizes.length];
    for (int i = 0; i < sizes.length; i++) {
      sizes[i] = shape.dim(dimensions.get(i));
      kept[i] = strides[dimensions.get(i)];
    }
    return new StridedShape(Shape.of(sizes), offset, kept);
  }

  /** Returns whether a layout claims nothing else. Strides that are never used do not count. */
  boolean agreesWith(StridedLayoutAttribute layout) {
    boolean agrees = Extents.areCompatible(offset, layout.offset());
    for (int d = 0; d < strides.length; d++) {
      agrees &= shape.dim(d) == 1 || Extents.areCompatible(strides[d], layout.strides().get(d));
    }
    return agrees || shape.elementCount() == 0;
  }

  /** Returns how many cells hold all elements, none of which may lie before the first cell. */
  long extent() {
    if (shape.elementCount() == 0) {
      return 0;
    }
    // In floating point, sizes that no memory could have stay large.
    double lowest = (double) offset;
    double highest = lowest;
    for (int d = 0; d < strides.length; d++) {
      double reach = (shape.dim(d) - 1.0) * (double) strides[d];
      lowest += Math.min(reach, 0);
      highest += Math.max(reach, 0);
    }
    if (lowest < 0) {
      throw Undefined.because("%s puts elements before the start of the memory", this);
    }
    return (long) (highest + 1);
  }

  /** Returns the sizes, the strides and the offset. */
  @Override
  public String toString() {
    return "the shape [%s] with the strides %s and the offset %s"
        .formatted(shape, Arrays.toString(strides), offset);
  }
}
