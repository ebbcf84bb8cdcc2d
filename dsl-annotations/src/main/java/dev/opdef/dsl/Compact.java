package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives a type or an attribute an encoding in MLIR bytecode, where it otherwise stands as its text:
 * a code, and then a field for each parameter.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Compact {
  /**
   * The code, which no other type, or no other attribute, of the dialect has. Only an {@link
   * #encoding} of one's own can have several.
   */
  int[] value();

  /**
   * The parameters in the order of their fields; by default all, as declared. A value that sets a
   * parameter without a field is written as text.
   */
  String[] fields() default {};

  /** The parameters whose integers are written as signed ones, which keeps negative ones short. */
  String[] signed() default {};

  /** A public class that implements {@code CompactEncoding}, to replace the generated one. */
  Class<?> encoding() default void.class;
}
