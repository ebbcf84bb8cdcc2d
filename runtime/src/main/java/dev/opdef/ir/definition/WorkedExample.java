package dev.opdef.ir.definition;

import java.util.List;

/**
 * The numbers of an op's example, as its {@code @Example} writes them.
 *
 * @param given the values that go in
 * @param gives the values that must come out, or just {@code undefined}
 */
public record WorkedExample(List<String> given, List<String> gives) {
  /** Copies the lists. */
  public WorkedExample {
    given = List.copyOf(given);
    gives = List.copyOf(gives);
  }

  /** Returns whether the example shows a case that has no defined result. */
  public boolean isUndefined() {
    return gives.equals(List.of("undefined"));
  }
}
