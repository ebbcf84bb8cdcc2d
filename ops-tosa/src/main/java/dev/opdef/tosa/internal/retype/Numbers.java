package dev.opdef.tosa.internal.retype;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.DenseResourceAttribute;
import dev.opdef.ir.attribute.DenseStringsAttribute;
import dev.opdef.ir.attribute.ElementsAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.kernel.Ints;
import java.util.Arrays;

/**
 * Gives the numbers in attributes another element type. Between types of one width the bits are
 * kept, and otherwise the values.
 */
public enum Numbers {
  /** Refuses a number that the new type does not hold. */
  EXACT,

  /** Takes the nearest number that the new type holds. */
  NEAREST;

  /** Returns whether an attribute holds numbers, and they have not been left out of the file. */
  public static boolean areAtHand(ElementsAttribute values) {
    return values instanceof DenseResourceAttribute resource
        ? resource.blob().isPresent()
        : !(values instanceof DenseStringsAttribute);
  }

  /** Converts one number. */
  public Attribute scalar(Attribute number, Type element) {
    return convert(Tensor.of(number), element).toAttribute(element).orElseThrow();
  }

  /** Converts a tensor's numbers. A resource stays one if its bytes serve, or are missing. */
  ElementsAttribute elements(ElementsAttribute values, TensorType type) {
    if (values instanceof DenseResourceAttribute resource) {
      if (resource.blob().isEmpty()) {
        return DenseResourceAttribute.elided(type, resource.name());
      } else if (isAsWide(resource.type().elementType(), type.elementType())) {
        return DenseResourceAttribute.of(type, resource.name(), resource.blob().get());
      }
    }
    return dense(values, type);
  }

  /** Converts numbers that are at hand to a type of as many elements. */
  public DenseElementsAttribute dense(ElementsAttribute values, ShapedType type) {
    Tensor tensor = Tensor.of(values);
    Type element = type.elementType();
    if (tensor.isSplat() && tensor.size() > 0) {
      return DenseElementsAttribute.splat(
          type, convert(tensor.element(0), element).toAttribute(element).orElseThrow());
    }
    return DenseElementsAttribute.ofBuffer(type, convert(tensor, element).toBuffer());
  }

  private Tensor convert(Tensor tensor, Type element) {
    if (isAsWide(tensor.elementType(), element)) {
      return tensor.bitcast(element);
    } else if (element instanceof FloatType floating) {
      double[] numbers = tensor.toDoubleArray();
      Arrays.setAll(numbers, i -> real(numbers[i], floating));
      return Tensor.ofDoubles(element, tensor.shape(), numbers);
    }
    boolean unsigned = Signs.isUnsigned(tensor.elementType());
    long[] numbers = tensor.toLongArray();
    Arrays.setAll(numbers, i -> integer(numbers[i], unsigned, element));
    return Tensor.ofLongs(element, tensor.shape(), numbers);
  }

  private double real(double number, FloatType type) {
    double nearest = FloatAttribute.of(type, number).doubleValue();
    if (this == EXACT && Double.compare(nearest, number) != 0) {
      throw Diagnostics.unlocated().error(type + " does not hold " + number);
    }
    return nearest;
  }

  private long integer(long number, boolean unsigned, Type type) {
    long nearest =
        unsigned && number < 0
            ? Ints.greatest(type)
            : Math.min(Math.max(number, Ints.least(type)), Ints.greatest(type));
    if (this == EXACT && nearest != number) {
      String shown = unsigned ? Long.toUnsignedString(number) : Long.toString(number);
      throw Diagnostics.unlocated().error(type + " does not hold " + shown);
    }
    return nearest;
  }

  private static boolean isAsWide(Type one, Type other) {
    return Scalars.width(Elements.stored(one)) == Scalars.width(other);
  }
}
