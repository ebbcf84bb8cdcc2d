package dev.opdef.tosa.internal.kernel;

import dev.opdef.ir.eval.Refusal;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.internal.shape.ElementwiseShapes;

/** The ops on each element that take a parameter in a tensor of its own, which is not broadcast. */
public final class Parameterized {
  /** What {@link #multiply} computes, for the reference. */
  public static final String PRODUCT =
      """
      Without a shift, a product of integers keeps its low bits. With one it is
      `(input1 * input2 + 2^(shift - 1)) >> shift`, worked out in 64 bits.""";

  /** What {@link #negate} computes. */
  public static final String NEGATION =
      """
      Each element is `output_zp - (input1 - input1_zp)`. Integers of 8 and 16 bits saturate.""";

  /** What {@link #lookUp} computes. */
  public static final String LOOK_UP =
      """
      An 8-bit `x` gives `table[x + 128]`. A 16-bit `x` gives a number with seven fraction bits:

          i = (x + 32768) >> 7
          output = table[i] * 128 + (table[i + 1] - table[i]) * (x & 127)""";

  private static final int FRACTION_BITS = 7;

  private Parameterized() {}

  /** Returns products. Those of 32-bit integers may be shifted right, with rounding. */
  public static Tensor multiply(Tensor input1, Tensor input2, Tensor shift, Type type) {
    Shape shape =
        Conditions.shape(
            out -> ElementwiseShapes.broadcast(input1.shape(), input2.shape(), out),
            input1,
            input2);
    long bits = Conditions.scalar("shift", shift);
    Conditions.require(out -> ElementwiseShapes.requireShift(bits, input1.elementType(), out));
    Tensor left = Layouts.broadcast(input1, shape);
    Tensor right = Layouts.broadcast(input2, shape);
    Fill result = new Fill(shape, type, left.isSplat() && right.isSplat());
    if (type instanceof FloatType) {
      return result.floats(i -> left.doubleAt(i) * right.doubleAt(i));
    }
    return bits == 0
        ? result.integers(i -> left.longAt(i) * right.longAt(i))
        : result.integers(i -> shiftedProduct(left.longAt(i), right.longAt(i), bits));
  }

  private static long shiftedProduct(long left, long right, long shift) {
    // In two steps, as adding a half first could overflow.
    long rounded = (((left * right) >> (shift - 1)) + 1) >> 1;
    if (rounded != (int) rounded) {
      throw Undefined.because("%s * %s >> %s does not fit in i32", left, right, shift);
    }
    return rounded;
  }

  /** Returns each element mirrored about its zero point. Narrow integers saturate. */
  public static Tensor negate(Tensor input, Tensor inputZp, Tensor outputZp) {
    long taken = Conditions.zeroPoint("input1_zp", inputZp);
    long added = Conditions.zeroPoint("output_zp", outputZp);
    Type type = input.elementType();
    Fill result = new Fill(input.shape(), type, input.isSplat());
    if (type instanceof FloatType) {
      return result.floats(i -> -input.doubleAt(i));
    }
    Type accumulator = IntegerType.signless(Math.max(Scalars.width(type), Integer.SIZE));
    return result.integers(
        i -> Ints.saturate(Ints.subtract(taken, input.longAt(i), accumulator) + added, type));
  }

  /** Returns the entry of each 8-bit element, or what lies between two for a 16-bit one. */
  public static Tensor lookUp(Tensor input, Tensor table, Type type) {
    Type key = input.elementType();
    int width = Scalars.width(key);
    if (Conditions.areFloats(key, table.elementType(), type)
        || (width != Byte.SIZE && width != Short.SIZE)) {
      throw Refusal.noMeaning("it needs integers of 8 or 16 bits, but got %s", key);
    }
    Conditions.require(out -> ElementwiseShapes.requireTable(table.shape(), width, out));
    long[] entries = table.toLongArray();
    long least = Ints.least(key);
    return new Fill(input.shape(), type, input.isSplat())
        .integers(
            i -> {
              int place = (int) (input.longAt(i) - least);
              return Ints.fit(
                  width == Byte.SIZE ? entries[place] : interpolate(entries, place), type);
            });
  }

  private static long interpolate(long[] entries, int place) {
    int index = place >> FRACTION_BITS;
    long slope = entries[index + 1] - entries[index];
    if (slope != (short) slope) {
      throw Undefined.because(
          "the step from entry %s to the next, %s to %s, does not fit in i16",
          index, entries[index], entries[index + 1]);
    }
    return (entries[index] << FRACTION_BITS) + slope * Scalars.unsigned(place, FRACTION_BITS);
  }
}
