package dev.opdef.ir.rule;

import dev.opdef.ir.type.IntegerType;
import java.util.function.Predicate;

/**
 * Accepts a signless integer type.
 *
 * @hidden
 */
public record SignlessIntegerRule() implements Predicate<IntegerType> {
  @Override
  public boolean test(IntegerType type) {
    return type.isSignless();
  }
}
