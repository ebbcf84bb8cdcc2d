package dev.opdef.dsl.rewrite;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Binds a rule's parameter to an operand. The rule is tried only if the operand is what the
 * parameter's type says:
 *
 * <ul>
 *   <li>an op, a family or {@code Operation}: the result of such an op;
 *   <li>{@code Value<T>}: any value whose type is a {@code T};
 *   <li>a class of {@code Datum} or {@code Attribute}, or {@code long[]}: such a constant;
 *   <li>{@code long}, {@code double} or {@code boolean}: a constant whose elements are all equal;
 *   <li>an {@code Optional} or a {@code List} of those: each value of an optional or a variadic
 *       operand.
 * </ul>
 *
 * <p>A commutative op is also tried with its first two operands exchanged.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface From {
  /**
   * The path: an operand's name, as formats spell it. {@code "a.b"} is the operand {@code b} of the
   * op that another parameter binds at {@code a}. {@code "inputs[0]"} and {@code "inputs[-1]"} are
   * the first and last of a list, and {@code "inputs[*]"} tries each. Several paths must lead to
   * the same value.
   */
  String[] value();

  /** For an op with several results, the one that the operand must be. */
  String result() default "";
}
