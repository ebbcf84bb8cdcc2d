package dev.opdef.ir.type;

import dev.opdef.ir.internal.Hashes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The sizes of a tensor's dimensions. Any size may be unknown, and so may their number. */
public final class Shape {
  /** The size of a dimension that is written {@code ?}. */
  public static final long DYNAMIC = Long.MIN_VALUE;

  /** The shape whose rank is unknown, written {@code *}. */
  public static final Shape UNRANKED = new Shape(new long[0], false);

  private final long[] dims;
  private final boolean ranked;
  private final int hash;

  private Shape(long[] dims, boolean ranked) {
    for (long dim : dims) {
      if (dim < 0 && dim != DYNAMIC) {
        throw new IllegalArgumentException("invalid dimension size " + dim);
      }
    }
    this.dims = dims;
    this.ranked = ranked;
    this.hash = ranked ? Hashes.ofNumbers(dims) : 0;
  }

  /** Returns the shape with these sizes, each {@link #DYNAMIC} or at least zero. */
  public static Shape of(long... dims) {
    return new Shape(Arrays.copyOf(dims, dims.length), true);
  }

  /** Returns the shape of this rank whose sizes are all unknown. */
  public static Shape dynamic(int rank) {
    if (rank < 0) {
      throw new IllegalArgumentException("invalid rank " + rank);
    }
    long[] dims = new long[rank];
    Arrays.fill(dims, DYNAMIC);
    return new Shape(dims, true);
  }

  /** Returns whether the number of dimensions is known. */
  public boolean hasRank() {
    return ranked;
  }

  /**
   * Returns the number of dimensions.
   *
   * @throws IllegalStateException if the shape is unranked
   */
  public int rank() {
    return rankedDims().length;
  }

  /** Returns the size of a dimension, or {@link #DYNAMIC}. */
  public long dim(int index) {
    return rankedDims()[index];
  }

  /** Returns whether the size of a dimension is unknown. */
  public boolean isDynamic(int index) {
    return dim(index) == DYNAMIC;
  }

  /** Returns whether the rank and every size are known. */
  public boolean isStatic() {
    for (long dim : dims) {
      if (dim == DYNAMIC) {
        return false;
      }
    }
    return ranked;
  }

  /**
   * Returns the product of the sizes, or {@link Long#MAX_VALUE} if it is greater than that.
   *
   * @throws IllegalStateException if the shape is not static
   */
  public long elementCount() {
    if (!isStatic()) {
      throw new IllegalStateException("the shape " + this + " has no fixed number of elements");
    }
    long count = 1;
    for (long dim : dims) {
      long product = count * dim;
      count = Math.multiplyHigh(count, dim) != 0 || product < 0 ? Long.MAX_VALUE : product;
    }
    return count;
  }

  /** Returns a copy of the sizes. */
  public long[] toArray() {
    return Arrays.copyOf(dims, rank());
  }

  /** Returns this shape with one size replaced. */
  public Shape withDim(int index, long size) {
    long[] changed = toArray();
    changed[index] = size;
    return new Shape(changed, true);
  }

  /** Returns whether the two shapes agree wherever both are known. */
  public boolean isCompatibleWith(Shape other) {
    if (!ranked || !other.ranked) {
      return true;
    }
    if (dims.length != other.dims.length) {
      return false;
    }
    for (int i = 0; i < dims.length; i++) {
      if (dims[i] != other.dims[i] && dims[i] != DYNAMIC && other.dims[i] != DYNAMIC) {
        return false;
      }
    }
    return true;
  }

  /**
   * Returns the shape that knows all that either shape knows.
   *
   * @throws IllegalArgumentException if the shapes are not compatible
   */
  public Shape refine(Shape other) {
    if (!isCompatibleWith(other)) {
      throw new IllegalArgumentException(
          "the shapes " + this + " and " + other + " contradict each other");
    }
    if (!other.ranked || isStatic()) {
      return this;
    }
    if (!ranked) {
      return other;
    }
    long[] refined = new long[dims.length];
    for (int i = 0; i < refined.length; i++) {
      refined[i] = dims[i] == DYNAMIC ? other.dims[i] : dims[i];
    }
    return new Shape(refined, true);
  }

  private long[] rankedDims() {
    if (!ranked) {
      throw new IllegalStateException("the shape is unranked");
    }
    return dims;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Shape that
            && hash == that.hash
            && ranked == that.ranked
            && Arrays.equals(dims, that.dims));
  }

  @Override
  public int hashCode() {
    return hash;
  }

  /** Returns the sizes as a type spells them: {@code 2x?x4}, {@code *}, or nothing for rank 0. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(ranked ? "" : "*");
    for (int i = 0; i < dims.length; i++) {
      text.append(i > 0 ? "x" : "").append(dims[i] == DYNAMIC ? "?" : Long.toString(dims[i]));
    }
    return text.toString();
  }
}
