package dev.opdef.tosa.internal;

import dev.opdef.core.quant.QuantizedType;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.BlockScaledType;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Questions about element types. */
public final class Elements {
  private Elements() {}

  /** Returns the element type of a tensor, or the type of a scalar. */
  public static Type of(Value<?> value) {
    return ShapedType.elementTypeOrSelf(value.type());
  }

  /** Returns the element type of a value, with a quantized type replaced by its integer. */
  public static Type stored(Value<?> value) {
    return stored(of(value));
  }

  /** Returns the integer behind a quantized type, and any other type as it is. */
  public static Type stored(Type element) {
    return !isNumber(element) && element instanceof QuantizedType quantized
        ? quantized.evaluatedType()
        : element;
  }

  /** Returns an element type if it is block-scaled. */
  public static Optional<BlockScaledType> blocks(Type element) {
    return !isNumber(element) && element instanceof BlockScaledType blocks
        ? Optional.of(blocks)
        : Optional.empty();
  }

  /**
   * Most elements are, and testing for these classes spares the far slower test for an interface.
   */
  private static boolean isNumber(Type element) {
    return element instanceof FloatType || element instanceof IntegerType;
  }

  /** Returns the width of a value's integer or quantized elements, or 0 for any other. */
  public static int integerWidth(Value<?> value) {
    return stored(value) instanceof IntegerType integer ? integer.width() : 0;
  }

  /** Returns whether a value's elements are floats. */
  public static boolean isFloat(Value<?> value) {
    return of(value) instanceof FloatType;
  }

  /** Returns whether a value's elements are block-scaled. */
  public static boolean isBlockScaled(Value<?> value) {
    return blocks(of(value)).isPresent();
  }

  /** Returns the type that sums of a value's elements take at full width. */
  public static Type widened(Value<?> value) {
    return switch (integerWidth(value)) {
      case 8 -> IntegerType.I32;
      case 16 -> IntegerType.I48;
      default -> of(value);
    };
  }

  /** Checks that an accumulator is one of those allowed. An empty list allows any. */
  public static void requireAccumulator(
      Type accumulator, List<Type> allowed, Value<?> input, Diagnostics out) {
    if (!allowed.isEmpty() && !allowed.contains(accumulator)) {
      String choices = allowed.stream().map(Type::toString).collect(Collectors.joining(" or "));
      throw out.error(
          "needs acc_type "
              + choices
              + " for an input of "
              + of(input)
              + ", but got "
              + accumulator);
    }
  }
}
