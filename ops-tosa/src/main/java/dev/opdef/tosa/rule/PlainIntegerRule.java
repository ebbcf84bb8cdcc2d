package dev.opdef.tosa.rule;

import dev.opdef.ir.type.IntegerType;
import java.util.function.Predicate;

/**
 * Accepts signless and unsigned integers.
 *
 * @hidden
 */
public record PlainIntegerRule() implements Predicate<IntegerType> {
  @Override
  public boolean test(IntegerType type) {
    return !type.isSigned();
  }
}
