package dev.opdef.ir.rule;

import java.util.function.Predicate;

/**
 * Accepts an array of at most some length.
 *
 * @hidden
 */
public record MaxLengthRule(int value) implements Predicate<Object> {
  @Override
  public boolean test(Object subject) {
    long length = Measures.length(subject);
    return length != Measures.NO_LENGTH && length <= value;
  }
}
