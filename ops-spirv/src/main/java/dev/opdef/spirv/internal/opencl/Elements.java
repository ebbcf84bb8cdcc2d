package dev.opdef.spirv.internal.opencl;

import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.TensorBuffer;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.enums.FPRoundingMode;
import dev.opdef.spirv.eval.Pointer;
import dev.opdef.spirv.internal.eval.Conversion;
import java.util.Arrays;

/** Moves a vector's components to and from neighboring elements of an array, in a run. */
public final class Elements {
  private Elements() {}

  /** Returns the number of elements that an aligned vector takes up. */
  public static int alignedCount(int components) {
    return components == 3 ? 4 : components;
  }

  /** Returns the address that lies some groups of elements further. */
  public static Pointer start(Pointer base, long groups, int groupSize) {
    Undefined.unless(Scalars.fitsSigned(groups, Integer.SIZE), "the offset is out of bounds");
    return base.step(groups * groupSize);
  }

  /** Loads a vector. Floats are converted to its components' type. */
  public static Tensor load(Pointer first, VectorType type) {
    TensorBuffer vector = TensorBuffer.zeros(type.elementType(), type.shape());
    for (int i = 0; i < vector.size(); i++) {
      Tensor element = (Tensor) first.step(i).load();
      if (element.elementType().equals(type.elementType())) {
        vector.copy(i, element, 0, 1);
      } else {
        vector.setDouble(i, element.doubleAt(0));
      }
    }
    return vector.finish();
  }

  /** Stores the components of a vector, or a scalar. */
  public static void store(Pointer first, Tensor data) {
    for (int i = 0; i < data.size(); i++) {
      first.step(i).store(data.element(i));
    }
  }

  /** Stores floats in 16 bits each. */
  public static void storeHalves(Pointer first, Tensor data, FPRoundingMode mode) {
    double[] halves =
        Arrays.stream(data.toDoubleArray())
            .map(each -> Scalars.round(each, FloatType.F16, Conversion.direction(mode)))
            .toArray();
    store(first, Tensor.ofDoubles(FloatType.F16, data.shape(), halves));
  }
}
