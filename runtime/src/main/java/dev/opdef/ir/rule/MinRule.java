package dev.opdef.ir.rule;

import java.util.function.Predicate;

/**
 * Accepts an integer, or an array of integers, that is nowhere below a bound.
 *
 * @hidden
 */
public record MinRule(long value) implements Predicate<Object> {
  @Override
  public boolean test(Object subject) {
    return Measures.allWithin(subject, value, order -> order >= 0);
  }
}
