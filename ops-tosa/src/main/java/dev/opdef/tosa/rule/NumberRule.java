package dev.opdef.tosa.rule;

import dev.opdef.core.quant.QuantizedType;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.BlockScaledType;
import dev.opdef.tosa.MxInt8Type;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Accepts the element types of tosa's tensors.
 *
 * @hidden
 */
public record NumberRule() implements Predicate<Type> {
  private static final Set<Integer> QUANTIZED_WIDTHS = Set.of(4, 8, 16, 32);

  @Override
  public boolean test(Type type) {
    if (type instanceof IntegerType integer) {
      return !integer.isSigned();
    }
    return type instanceof FloatType
        || type instanceof MxInt8Type
        || type instanceof BlockScaledType
        || (type instanceof QuantizedType quantized
            && QUANTIZED_WIDTHS.contains(quantized.storageWidth()));
  }
}
