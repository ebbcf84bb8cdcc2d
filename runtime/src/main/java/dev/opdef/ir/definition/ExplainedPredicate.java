package dev.opdef.ir.definition;

import java.util.Optional;
import java.util.function.Predicate;

/**
 * A constraint's predicate that can say why it refuses something.
 *
 * @param <T> the class of what it tests
 */
public interface ExplainedPredicate<T> extends Predicate<T> {
  /** Returns why {@code subject} is refused, or nothing if it is accepted. */
  Optional<String> whyNot(T subject);

  @Override
  default boolean test(T subject) {
    return whyNot(subject).isEmpty();
  }
}
