package dev.opdef.processor.model;

import java.util.Optional;

/**
 * What a member must satisfy.
 *
 * @param name a Java name for it, in upper camel case
 * @param description the words for it in diagnostics
 * @param wording the words for it in the reference
 */
public record ConstraintModel(
    String name, String description, Wording wording, ConditionModel condition) {
  /** Returns the one type that it accepts, if there is just one. */
  public Optional<String> exactType() {
    return condition.exactType();
  }
}
