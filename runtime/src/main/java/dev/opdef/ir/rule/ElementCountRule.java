package dev.opdef.ir.rule;

import dev.opdef.ir.type.ShapedType;
import java.util.List;
import java.util.function.Predicate;

/**
 * Accepts a shaped type that holds one of some numbers of elements.
 *
 * @hidden
 */
public record ElementCountRule(List<Long> value) implements Predicate<ShapedType> {
  @Override
  public boolean test(ShapedType type) {
    return type.shape().isStatic() && value.contains(type.shape().elementCount());
  }
}
