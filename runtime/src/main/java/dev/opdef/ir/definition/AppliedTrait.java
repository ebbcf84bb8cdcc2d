package dev.opdef.ir.definition;

import java.lang.annotation.Annotation;

/**
 * One use of a trait on an op.
 *
 * @param <R> the class of the record that implements it
 * @param annotation the trait
 * @param description the fact that it states about this op
 * @param rule the record that implements it; for a mere marker, the annotation's class
 */
public record AppliedTrait<R>(Class<? extends Annotation> annotation, String description, R rule) {
  /**
   * Returns the use of a trait that has no implementation.
   *
   * @hidden
   */
  public static AppliedTrait<?> marker(Class<? extends Annotation> annotation, String description) {
    return new AppliedTrait<>(annotation, description, annotation);
  }
}
