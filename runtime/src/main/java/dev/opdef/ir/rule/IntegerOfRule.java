package dev.opdef.ir.rule;

import dev.opdef.ir.type.IntegerType;
import java.util.List;
import java.util.function.Predicate;

/**
 * Accepts an integer type of one of some widths.
 *
 * @hidden
 */
public record IntegerOfRule(List<Integer> value) implements Predicate<IntegerType> {
  @Override
  public boolean test(IntegerType type) {
    return value.contains(type.width());
  }
}
