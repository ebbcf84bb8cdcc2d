package dev.opdef.ir.rule;

import dev.opdef.ir.type.ShapedType;
import java.util.function.Predicate;

/**
 * Accepts a shaped type that has a rank.
 *
 * @hidden
 */
public record RankedRule() implements Predicate<ShapedType> {
  @Override
  public boolean test(ShapedType type) {
    return type.hasRank();
  }
}
