package dev.opdef.tosa.rule;

import dev.opdef.tosa.ShapeType;
import java.util.function.Predicate;

/**
 * Accepts shapes of one length.
 *
 * @hidden
 */
public record ShapeRankRule(int value) implements Predicate<ShapeType> {
  @Override
  public boolean test(ShapeType type) {
    return type.rank() == value;
  }
}
