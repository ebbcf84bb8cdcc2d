package dev.opdef.glsl;

import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Shape;
import java.util.Arrays;

/** How a float is held in a half or a quarter of a 32-bit integer. */
enum PackedField {
  /** From -1 to 1 in equal steps. */
  SIGNED,
  /** From 0 to 1 in equal steps. */
  UNSIGNED,
  /** As a 16-bit float. */
  HALF;

  long pack(Tensor vector) {
    int width = Integer.SIZE / vector.size();
    long packed = 0;
    for (int i = 0; i < vector.size(); i++) {
      packed |= Scalars.unsigned(encode(vector.doubleAt(i), width), width) << (i * width);
    }
    return packed;
  }

  Tensor unpack(Tensor packed, int count) {
    int width = Integer.SIZE / count;
    double[] components = new double[count];
    Arrays.setAll(
        components, i -> decode(Scalars.unsigned(packed.bitsAt(0) >>> (i * width), width), width));
    return Tensor.ofDoubles(FloatType.F32, Shape.of(count), components);
  }

  private long encode(double x, int width) {
    if (this == HALF) {
      return Scalars.toBits(x, FloatType.F16);
    }
    double bounded = CommonFunctions.FClampOp.clamp(x, this == SIGNED ? -1 : 0, 1);
    return (long) Math.rint(bounded * stepsToOne(width));
  }

  private double decode(long bits, int width) {
    return switch (this) {
      case SIGNED -> Math.max((double) Scalars.signed(bits, width) / stepsToOne(width), -1);
      case UNSIGNED -> (double) bits / stepsToOne(width);
      case HALF -> Scalars.fromBits(bits, FloatType.F16);
    };
  }

  private int stepsToOne(int width) {
    return (1 << (this == SIGNED ? width - 1 : width)) - 1;
  }
}
