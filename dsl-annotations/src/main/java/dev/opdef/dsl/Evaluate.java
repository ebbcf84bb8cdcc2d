package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static or default method that says what an op computes.
 *
 * <p>Its parameters are the operands, in order. A method <b>on scalars</b> takes and returns {@code
 * boolean}, {@code long} or {@code double}. It is applied to each element of vectors and tensors,
 * with broadcasting, and its answer is wrapped or rounded to the result's type. Any other method
 * takes <b>whole values</b>, such as a {@code Tensor}. Of several methods, the first that suits the
 * operands is called, an op's own before those of its families.
 *
 * <pre>{@code
 * @Evaluate
 * static long divide(long a, long b) {
 *   Undefined.unless(b != 0, "division by zero");
 *   return a / b;
 * }
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Evaluate {
  /** The result that a method on scalars computes, if the op has several. */
  String result() default "";
}
