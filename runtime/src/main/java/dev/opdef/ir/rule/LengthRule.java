package dev.opdef.ir.rule;

import java.util.function.Predicate;

/**
 * Accepts an array of exactly some length.
 *
 * @hidden
 */
public record LengthRule(int value) implements Predicate<Object> {
  @Override
  public boolean test(Object subject) {
    return Measures.length(subject) == value;
  }
}
