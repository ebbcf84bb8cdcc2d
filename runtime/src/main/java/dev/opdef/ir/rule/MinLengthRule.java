package dev.opdef.ir.rule;

import java.util.function.Predicate;

/**
 * Accepts an array of at least some length.
 *
 * @hidden
 */
public record MinLengthRule(int value) implements Predicate<Object> {
  @Override
  public boolean test(Object subject) {
    return Measures.length(subject) >= value;
  }
}
