package dev.opdef.tosa.internal.upgrade;

import dev.opdef.ir.Builder;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.upgrade.EarlierOp;
import dev.opdef.tosa.ShapeType;
import dev.opdef.tosa.TosaOps;
import dev.opdef.tosa.internal.Constants;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.ShapeValues;
import dev.opdef.tosa.internal.shape.Sizes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;

/** Builds the operands that an earlier op lacks, and the ops around it. */
record Parts(TosaOps tosa, Diagnostics out) {
  /** Returns what builds before an op. */
  static Parts before(EarlierOp op) {
    return new Parts(new TosaOps(op.builder()), op.diagnostics());
  }

  /** Returns what builds at another place. */
  Parts at(Builder place) {
    return new Parts(new TosaOps(place), out);
  }

  Value<ShapeType> shape(long... sizes) {
    TensorType type = TensorType.of(IndexType.INDEX, sizes.length);
    return tosa.constShape(DenseElementsAttribute.ofLongs(type, sizes)).output();
  }

  Value<TensorType> vector(IntegerType element, long... values) {
    return tosa.const_(
            DenseElementsAttribute.ofLongs(TensorType.of(element, values.length), values))
        .output();
  }

  /** Returns one number, which a quantized type takes as the integer that it stores. */
  Value<TensorType> scalar(String name, Type element, long value) {
    Type stored = Elements.stored(element);
    Attribute number;
    if (stored instanceof FloatType floats) {
      number = FloatAttribute.of(floats, (double) value);
    } else if (stored instanceof IntegerType integers
        && IntegerRange.of(integers).contains(value)) {
      number = IntegerAttribute.of(integers, value);
    } else {
      throw out.error("needs " + name + " to be a value of " + stored + ", but got " + value);
    }
    return tosa.const_(
            TensorType.of(element, 1),
            DenseElementsAttribute.splat(TensorType.of(stored, 1), number))
        .output();
  }

  /** Returns an {@code i32} that broadcasts to a tensor. */
  Value<TensorType> beside(Value<TensorType> tensor, long value) {
    long[] ones = new long[tensor.type().hasRank() ? tensor.type().rank() : 0];
    Arrays.fill(ones, 1);
    out.require(
        IntegerRange.of(IntegerType.I32).contains(value), "needs an i32, but got %s", value);
    return tosa.const_(DenseElementsAttribute.ofLongs(TensorType.of(IntegerType.I32, ones), value))
        .output();
  }

  Value<TensorType> reshape(Value<TensorType> value, long... sizes) {
    return reshape(value, value.type().withShape(Shape.of(sizes)), sizes);
  }

  Value<TensorType> reshape(Value<TensorType> value, TensorType result, long... sizes) {
    return tosa.reshape(result, value, newShape(value, sizes)).output();
  }

  /**
   * Returns the operand by which a reshape gives a tensor some sizes. It can work out only one that
   * is unknown, but if it just adds or drops sizes of 1, {@code tosa.dim} tells them all.
   */
  Value<ShapeType> newShape(Value<TensorType> tensor, long... sizes) {
    if (Arrays.stream(sizes).filter(size -> !Sizes.known(size)).count() <= 1) {
      return shape(written(sizes));
    }
    Shape from = tensor.type().shape();
    out.require(
        from.hasRank() && Arrays.equals(withoutOnes(from.toArray()), withoutOnes(sizes)),
        "needs '%s' in the shape %s, but 'tosa.reshape' can work out only one unknown size",
        tensor.type(),
        Shape.of(sizes));
    PrimitiveIterator.OfInt open =
        IntStream.range(0, from.rank()).filter(from::isDynamic).iterator();
    List<Value<ShapeType>> each = new ArrayList<>();
    for (long size : sizes) {
      each.add(Sizes.known(size) ? shape(size) : tosa.dim(tensor, open.nextInt()).output());
    }
    return tosa.concatShape(each).output();
  }

  private static long[] withoutOnes(long[] sizes) {
    return Arrays.stream(sizes).filter(size -> size != 1).toArray();
  }

  /** Returns sizes as a shape operand holds them, with -1 for one that is unknown. */
  static long[] written(long... sizes) {
    return Arrays.stream(sizes).map(size -> Sizes.known(size) ? size : -1).toArray();
  }

  /** Gives a tensor of rank 0 one dimension. A constant stays one, as validation asks. */
  Value<TensorType> atLeast1D(Value<TensorType> value) {
    if (!value.type().shape().equals(Shape.of())) {
      return value;
    }
    Shape one = Shape.of(1);
    return Values.constantOf(value).orElse(null) instanceof DenseElementsAttribute data
        ? tosa.const_(
                value.type().withShape(one),
                data.withType(TensorType.of(one, data.type().elementType())))
            .output()
        : reshape(value, 1);
  }

  Value<TensorType> cast(Value<TensorType> value, Type element) {
    return Elements.of(value).equals(element)
        ? value
        : tosa.cast(value.type().withElementType(element), value).output();
  }

  /** Returns the numbers of an operand that today has to be known. */
  long[] integersOf(String name, Value<?> operand) {
    DenseElementsAttribute data =
        Constants.KNOWN
            .integersOf(operand)
            .orElseThrow(
                () -> out.error("needs " + name + " to be a constant whose integers are at hand"));
    out.require(
        data.size() <= ShapeValues.MAX_LENGTH,
        "needs at most %s numbers in %s, but got %s",
        ShapeValues.MAX_LENGTH,
        name,
        data.size());
    return data.toLongArray();
  }
}
