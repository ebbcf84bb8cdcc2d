package dev.opdef.ir.rule;

import dev.opdef.ir.type.ShapedType;
import java.util.function.Predicate;

/**
 * Accepts a shaped type all of whose dimensions are known.
 *
 * @hidden
 */
public record StaticShapeRule() implements Predicate<ShapedType> {
  @Override
  public boolean test(ShapedType type) {
    return type.shape().isStatic();
  }
}
