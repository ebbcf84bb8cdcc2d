package dev.opdef.tosa.internal.kernel;

import dev.opdef.ir.eval.Refusal;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.StridedShape;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.internal.shape.AxisShapes;
import dev.opdef.tosa.rule.NanPolicy;
import java.util.function.DoubleBinaryOperator;
import java.util.function.LongBinaryOperator;

/** The lines of a tensor along one axis, each of which becomes one element. */
public final class Reduction {
  private final Tensor input;
  private final Type type;
  private final int axis;
  private final Shape shape;
  private final int length;
  private final int step;

  /** Takes the lines along an axis. */
  public Reduction(Tensor input, int axis) {
    this.input = input;
    this.axis = axis;
    type = input.elementType();
    shape = Conditions.shape(out -> AxisShapes.reduce(input.shape(), axis, out), input);
    length = input.dim(axis);
    step = (int) StridedShape.rowMajor(input.shape()).strides()[axis];
  }

  /** Returns the sums, of which no partial one may overflow. */
  public Tensor sum() {
    return combine((sum, next) -> Ints.add(sum, next, type), Double::sum);
  }

  /** Returns the products. Those of integers keep their low bits. */
  public Tensor product() {
    return combine((product, next) -> product * next, (product, next) -> product * next);
  }

  /** Returns the greatest elements. */
  public Tensor max(NanPolicy nans) {
    return combine((a, b) -> Extremes.max(a, b, type), (a, b) -> Extremes.max(a, b, nans));
  }

  /** Returns the least elements. */
  public Tensor min(NanPolicy nans) {
    return combine((a, b) -> Extremes.min(a, b, type), (a, b) -> Extremes.min(a, b, nans));
  }

  /** Returns whether all elements of each line are true. */
  public Tensor all() {
    return ofBooleans((all, next) -> all & next);
  }

  /** Returns whether any element of each line is true. */
  public Tensor any() {
    return ofBooleans((any, next) -> any | next);
  }

  private Tensor ofBooleans(LongBinaryOperator operator) {
    if (Scalars.width(type) != 1) {
      throw Refusal.noMeaning("it needs elements of i1, but got %s", type);
    }
    return ofIntegers(operator);
  }

  private Tensor combine(LongBinaryOperator integers, DoubleBinaryOperator floats) {
    return type instanceof FloatType ? ofFloats(floats) : ofIntegers(integers);
  }

  private Tensor ofIntegers(LongBinaryOperator operator) {
    return new Fill(shape, type, input.isSplat())
        .integers(
            line -> {
              int first = firstOf(line);
              long result = input.longAt(first);
              for (int i = 1; i < length; i++) {
                result = operator.applyAsLong(result, input.longAt(first + i * step));
              }
              return result;
            });
  }

  private Tensor ofFloats(DoubleBinaryOperator operator) {
    return new Fill(shape, type, input.isSplat())
        .floats(
            line -> {
              int first = firstOf(line);
              double result = input.doubleAt(first);
              for (int i = 1; i < length; i++) {
                result = operator.applyAsDouble(result, input.doubleAt(first + i * step));
              }
              return result;
            });
  }

  /** Returns where in each line its first greatest element lies. The axis is dropped. */
  public Tensor argmax(NanPolicy nans, Type indexType) {
    Shape rest = Conditions.apply(out -> AxisShapes.argmax(input.shape(), axis, out));
    return new Fill(rest, indexType, input.isSplat())
        .integers(
            line -> {
              int first = firstOf(line);
              int best = 0;
              for (int i = 1; i < length; i++) {
                best = beats(first + i * step, first + best * step, nans) ? i : best;
              }
              return best == 0 ? 0 : Ints.fit(best, indexType);
            });
  }

  private boolean beats(int next, int best, NanPolicy nans) {
    if (!(type instanceof FloatType)) {
      return Ints.compare(input.longAt(next), input.longAt(best), type) > 0;
    }
    double challenger = input.doubleAt(next);
    double holder = input.doubleAt(best);
    return Double.isNaN(challenger) == Double.isNaN(holder)
        ? challenger > holder
        : Double.isNaN(holder) == nans.ignoresNan();
  }

  private int firstOf(int line) {
    return line / step * step * length + line % step;
  }
}
