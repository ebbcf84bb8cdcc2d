package dev.opdef.tosa.internal.shape;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.rule.Broadcasting;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.internal.Elements;
import java.util.Optional;

/** The shapes of ops that work on each element. */
public final class ElementwiseShapes {
  /** The rule of {@link #broadcast}, for the reference. */
  public static final String BROADCASTING =
      """
      The inputs and the result have the same rank. In each dimension the inputs' sizes are equal or
      1. A size of 1 is repeated to match the others, which the result has.""";

  /** The rule of {@link #requireScales}. */
  public static final String SCALES =
      """
      With `per_channel`, `multiplier` and `shift` are as long as the last dimension of `input`, which
      must have one. Without it their length is 1.""";

  /** The rule of {@link #requireTable}. */
  public static final String TABLE =
      """
      `table` has 256 entries for an input of 8 bits, and 513 for one of 16.""";

  private ElementwiseShapes() {}

  /** Returns the shape to which two shapes of equal rank broadcast. */
  public static Shape broadcast(Shape left, Shape right, Diagnostics out) {
    if (left.equals(right)) {
      return left;
    }
    int rank = left.hasRank() ? left.rank() : right.rank();
    Shape first = Sizes.ranked("each operand", left, rank, out);
    Shape second = Sizes.ranked("each operand", right, rank, out);
    Optional<Shape> shape = Broadcasting.of(first, second);
    if (shape.isEmpty()) {
      throw out.error(
          "cannot broadcast '"
              + left
              + "' with '"
              + right
              + "': dimension "
              + firstConflict(first, second)
              + " must be equal in both, or 1 in one of them");
    }
    return shape.get();
  }

  private static int firstConflict(Shape left, Shape right) {
    int axis = 0;
    while (Broadcasting.of(Shape.of(left.dim(axis)), Shape.of(right.dim(axis))).isPresent()) {
      axis++;
    }
    return axis;
  }

  /** Returns whether two shapes broadcast whatever their unknown sizes are, or only share them. */
  public static boolean broadcastIsCertain(Shape left, Shape right) {
    if (!left.hasRank() || !right.hasRank() || left.rank() != right.rank()) {
      return false;
    }
    for (int i = 0; i < left.rank(); i++) {
      if (left.dim(i) != right.dim(i) && left.dim(i) != 1 && right.dim(i) != 1) {
        return false;
      }
    }
    return true;
  }

  /** Checks that a rescaling has one multiplier or shift, or one for each channel. */
  public static void requireScales(
      String name, Shape scales, Shape input, boolean perChannel, Diagnostics out) {
    long channels = 1;
    if (perChannel) {
      out.require(
          !input.hasRank() || input.rank() > 0,
          "needs an input of rank 1 or more when per_channel is true, but got rank 0");
      channels = input.hasRank() ? input.dim(input.rank() - 1) : Shape.DYNAMIC;
    }
    long count = Sizes.ranked(name, scales, 1, out).dim(0);
    if (!Sizes.agree(count, channels)) {
      throw out.error(
          "needs "
              + name
              + " of length "
              + channels
              + " when per_channel is "
              + perChannel
              + ", but got length "
              + count);
    }
  }

  /** Checks that a look-up table has the length that inputs of a width need. */
  public static void requireTable(Shape table, int inputWidth, Diagnostics out) {
    long needed = inputWidth == 8 ? 256 : 513;
    long length = Sizes.ranked("table", table, 1, out).dim(0);
    out.require(
        Sizes.agree(length, needed),
        "needs a table of %s entries for %s-bit inputs, but got %s",
        needed,
        inputWidth,
        length);
  }

  /** Checks the shift of a product of some elements, if it is known. */
  public static void requireShift(long bits, Type element, Diagnostics out) {
    int most =
        Elements.stored(element) instanceof IntegerType integer && integer.width() == 32 ? 63 : 0;
    out.require(
        !Sizes.known(bits) || (0 <= bits && bits <= most),
        "needs a shift %s for operands of %s, but got %s",
        most == 0 ? "of 0" : "from 0 to " + most,
        element,
        bits);
  }
}
