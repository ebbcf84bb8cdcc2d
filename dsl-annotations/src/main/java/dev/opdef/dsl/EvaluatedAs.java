package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives an op the static {@link Evaluate} methods of another op or of any public class. They come
 * after the op's own, and must suit its operands as those do.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface EvaluatedAs {
  /** The class that has the methods. */
  Class<?> value();
}
