package dev.opdef.tosa.internal.shape;

import static dev.opdef.tosa.internal.shape.Sizes.add;
import static dev.opdef.tosa.internal.shape.Sizes.known;
import static dev.opdef.tosa.internal.shape.Sizes.text;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import java.util.Arrays;

/**
 * The shapes of ops that rearrange elements. The dialect lets -1 stand for a number that is left
 * open; the specification does not, which the {@code require} methods check.
 */
public final class LayoutShapes {
  /** The rule of {@link #requireSliceWithin}, for the reference. */
  public static final String SLICE_WITHIN =
      """
      In each dimension `start` is at least 0, `size` is at least 1, and `start + size` is at most
      the size of `input1`.""";

  /** Stands for a number that is left open. */
  public static final long OPEN = -1;

  private LayoutShapes() {}

  /** Returns the padded shape, given the padding before and after each dimension. */
  public static Shape pad(Shape input, long[] padding, Diagnostics out) {
    long[] sizes = sizesOf(input, padding.length / 2);
    Sizes.requireLength("padding", padding, 2 * sizes.length, out);
    Sizes.requireAtLeast("padding", padding, OPEN, out);
    for (int i = 0; i < sizes.length; i++) {
      long extra = add(unlessOpen(padding[2 * i]), unlessOpen(padding[2 * i + 1]), out);
      sizes[i] = add(sizes[i], extra, out);
    }
    return Shape.of(sizes);
  }

  /** Returns the target shape, in which one open size takes the elements that are left. */
  public static Shape reshape(Shape input, long[] target, Diagnostics out) {
    long[] sizes = target.clone();
    int open = -1;
    long product = 1;
    for (int i = 0; i < sizes.length; i++) {
      if (sizes[i] == OPEN && open < 0) {
        open = i;
        sizes[i] = Shape.DYNAMIC;
      } else if (known(sizes[i]) && sizes[i] < 1) {
        throw out.error(
            "needs positive sizes and at most one -1 in shape, but got " + text(target));
      } else {
        product = Sizes.multiply(product, sizes[i], out);
      }
    }
    if (input.isStatic() && known(product)) {
      long count = input.elementCount();
      if (open < 0 ? count != product : count % product != 0) {
        throw out.error(
            "cannot reshape "
                + count
                + " elements into "
                + text(target)
                + ", which holds "
                + (open < 0 ? "" : "a multiple of ")
                + product);
      }
      if (open >= 0) {
        sizes[open] = count / product;
      }
    }
    return Shape.of(sizes);
  }

  /**
   * Returns the shape of a slice. An open size reaches to the end; a size is unknown where the
   * slice does not lie within the input.
   */
  public static Shape slice(Shape input, long[] start, long[] size, Diagnostics out) {
    long[] sizes = sizesOf(input, size.length);
    Sizes.requireLength("start", start, sizes.length, out);
    Sizes.requireLength("size", size, sizes.length, out);
    for (int i = 0; i < sizes.length; i++) {
      long room = Sizes.subtract(sizes[i], start[i], out);
      long taken = size[i] == OPEN ? room : size[i];
      boolean outside = (known(start[i]) && start[i] < 0) || (known(room) && taken > room);
      sizes[i] = taken < 1 || outside ? Shape.DYNAMIC : taken;
    }
    return Shape.of(sizes);
  }

  /** Returns the sizes of a slice with each open one as 1, the least that it can take. */
  public static long[] leastSizes(long[] size) {
    return Arrays.stream(size).map(each -> each == OPEN ? 1 : each).toArray();
  }

  /** Checks that a slice, whose shape is valid, lies within the input. */
  public static void requireSliceWithin(Shape input, long[] start, long[] size, Diagnostics out) {
    Sizes.requireAtLeast("start", start, 0, out);
    Sizes.requireAtLeast("size", size, 1, out);
    long[] sizes = sizesOf(input, size.length);
    for (int i = 0; i < sizes.length; i++) {
      out.require(
          !known(sizes[i]) || add(start[i], size[i], out) <= sizes[i],
          "needs start + size to be at most %s in dimension %s, but got %s + %s",
          sizes[i],
          i,
          start[i],
          size[i]);
    }
  }

  /** Returns the shape of a tensor that is repeated along each dimension. */
  public static Shape tile(Shape input, long[] multiples, Diagnostics out) {
    long[] sizes = sizesOf(input, multiples.length);
    Sizes.requireLength("multiples", multiples, sizes.length, out);
    for (int i = 0; i < sizes.length; i++) {
      long times = unlessOpen(multiples[i]);
      if (known(times) && times < 1) {
        throw out.error("needs each multiple to be positive or -1, but got " + text(multiples));
      }
      sizes[i] = Sizes.multiply(sizes[i], times, out);
    }
    return Shape.of(sizes);
  }

  /** Returns the shape whose dimension {@code i} is the input's {@code perms[i]}. */
  public static Shape transpose(Shape input, long[] perms, Diagnostics out) {
    long[] from = sizesOf(input, perms.length);
    Sizes.requireLength("perms", perms, from.length, out);
    long[] sizes = new long[from.length];
    boolean[] taken = new boolean[from.length];
    for (int i = 0; i < sizes.length; i++) {
      if (perms[i] < 0 || perms[i] >= from.length || taken[(int) perms[i]]) {
        throw out.error(
            "needs each of 0 to " + (from.length - 1) + " once in perms, but got " + text(perms));
      }
      taken[(int) perms[i]] = true;
      sizes[i] = from[(int) perms[i]];
    }
    return Shape.of(sizes);
  }

  /** Returns whether the number of elements tells all that is unknown of a shape. */
  public static boolean isSettledByCount(Shape shape) {
    return shape.hasRank()
        && Arrays.stream(shape.toArray()).filter(size -> !known(size)).count() <= 1;
  }

  private static long[] sizesOf(Shape shape, int rankIfUnknown) {
    return shape.hasRank() ? shape.toArray() : Sizes.unknown(rankIfUnknown);
  }

  private static long unlessOpen(long number) {
    return number == OPEN ? Shape.DYNAMIC : number;
  }
}
