package dev.opdef.ir.rule;

import java.util.function.Predicate;

/**
 * Accepts an integer, or an array of integers, that is nowhere above a bound.
 *
 * @hidden
 */
public record MaxRule(long value) implements Predicate<Object> {
  @Override
  public boolean test(Object subject) {
    return Measures.allWithin(subject, value, order -> order <= 0);
  }
}
