package dev.opdef.ir.internal.data;

import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.StridedShape;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.internal.number.Integers;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How errors show data. */
public final class Descriptions {
  private static final int SHOWN_ELEMENTS = 8;

  private Descriptions() {}

  /** Returns a row-major position as an index for each dimension: {@code [1, 0]}. */
  public static String index(Shape shape, long position) {
    return Arrays.toString(StridedShape.rowMajor(shape).indexAt(position));
  }

  public static String type(Tensor tensor) {
    return tensor.rank() == 0
        ? tensor.elementType().toString()
        : TensorType.of(tensor.shape(), tensor.elementType()).toString();
  }

  /** Returns what is needed to see why a datum does not fit a type. */
  public static String kind(Datum datum) {
    return datum instanceof Tensor tensor ? "'" + type(tensor) + "'" : datum.toString();
  }

  public static String element(Tensor tensor, int index) {
    if (!tensor.isDefined(index)) {
      return "undefined";
    } else if (tensor.elementType() == FloatType.F64) {
      return Double.toString(tensor.doubleAt(index));
    } else if (tensor.elementType() instanceof FloatType) {
      return Float.toString((float) tensor.doubleAt(index));
    } else if (tensor.elementType().equals(IntegerType.I1)) {
      return Boolean.toString(tensor.booleanAt(index));
    }
    return Integers.readsSigned(tensor.elementType())
        ? Long.toString(tensor.longAt(index))
        : Long.toUnsignedString(tensor.longAt(index));
  }

  public static String of(Tensor tensor) {
    if (tensor.rank() == 0) {
      return element(tensor, 0) + " : " + type(tensor);
    }
    return IntStream.range(0, Math.min(tensor.size(), SHOWN_ELEMENTS + 1))
        .mapToObj(i -> i < SHOWN_ELEMENTS ? element(tensor, i) : "...")
        .collect(Collectors.joining(", ", "[", "] : " + type(tensor)));
  }
}
