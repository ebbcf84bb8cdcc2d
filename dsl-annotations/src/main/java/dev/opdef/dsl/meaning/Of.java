package dev.opdef.dsl.meaning;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a parameter that is no operand, but the same for all elements.
 *
 * <p>Of an attribute it is the value, as the accessor gives it; a {@code long} or {@code double}
 * also takes the number in an integer or float attribute. Of an operand or a result it is the
 * {@code Type} in which an element is stored, or as an {@code int} the width of that in bits.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface Of {
  /** The member's name. */
  String value();
}
