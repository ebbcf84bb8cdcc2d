package dev.opdef.tosa.internal.kernel;

import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.internal.ZeroPoints;
import dev.opdef.tosa.internal.shape.ElementwiseShapes;

/** The settings of a rescaling. The two flags, and not the types, say which side has a sign. */
public record Rescaling(
    boolean scale32,
    boolean roundsTwice,
    boolean perChannel,
    boolean inputUnsigned,
    boolean outputUnsigned) {
  /** What {@link #apply} computes, for the reference. */
  public static final String FORMULA =
      """
      Each element is scaled by `multiplier / 2^shift`, with halves rounded up. `c` is its index in the
      last dimension with `per_channel`, and otherwise 0.

          product = (input - input_zp) * multiplier[c]
          output = saturate(((product + 2^(shift[c] - 1)) >> shift[c]) + output_zp)

      Where the shift is above 31, double rounding first moves the product by `2^30` away from zero.""";

  /** Returns the rescaled integers. */
  public Tensor apply(
      Tensor input, Tensor multiplier, Tensor shift, Tensor inputZp, Tensor outputZp, Type type) {
    Shape shape =
        Conditions.shape(
            out -> {
              ElementwiseShapes.requireScales(
                  "multiplier", multiplier.shape(), input.shape(), perChannel, out);
              ElementwiseShapes.requireScales(
                  "shift", shift.shape(), input.shape(), perChannel, out);
              return input.shape();
            },
            input);
    long taken = zeroPoint("input", inputZp, inputUnsigned);
    long added = zeroPoint("output", outputZp, outputUnsigned);
    long[] multipliers = multiplier.toLongArray();
    long[] shifts = shift.toLongArray();
    int from = Scalars.width(input.elementType());
    int to = Scalars.width(type);
    Type range = outputUnsigned ? IntegerType.unsigned(to) : IntegerType.signless(to);
    return new Fill(shape, type, input.isSplat() && multiplier.isSplat() && shift.isSplat())
        .integers(
            i -> {
              long value = extend(input.bitsAt(i), from, inputUnsigned) - taken;
              int channel = i % multipliers.length;
              long scaled =
                  scale32
                      ? Scaling.by32Bits(value, multipliers[channel], shifts[channel], roundsTwice)
                      : Scaling.by16Bits(value, multipliers[channel], shifts[channel], false);
              return Ints.saturate(Ints.add(scaled, added, IntegerType.I32), range);
            });
  }

  private static long zeroPoint(String side, Tensor zeroPoint, boolean unsigned) {
    Type type = Conditions.single(side + "_zp", zeroPoint).elementType();
    long value = extend(zeroPoint.bitsAt(0), Scalars.width(type), unsigned);
    Conditions.require(out -> ZeroPoints.requireOfRescaling(side, type, unsigned, value, out));
    return value;
  }

  private static long extend(long bits, int width, boolean unsigned) {
    return unsigned ? bits : Scalars.signed(bits, width);
  }
}
