package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a default method that returns the result's type, or a {@code List} of all results' types.
 * It serves the parser, the builder and the verifier, and must not read the results. Its Javadoc
 * states the rule in the reference.
 *
 * <p>It may take {@code Diagnostics}, and then a {@code Type}: the results' element type, for an op
 * whose operands do not decide it. The builder asks its caller for that.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Infer {
  /** Whether the verifier asks only for compatible shapes, not for equal types. */
  boolean shapesOnly() default false;

  /**
   * Whether the verifier compares the results with the method's answer. If not, the answer is only
   * the usual one, and the builder also takes result types.
   */
  boolean verified() default true;
}
