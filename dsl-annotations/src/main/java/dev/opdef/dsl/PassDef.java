package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a pass, on a public record that implements {@code Transform}. Each component is an
 * option, and the Javadoc is the help and the entry in the reference. A component that is a {@link
 * ClassLoader} is no option: it gets the loader of all dialects and passes in use.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface PassDef {
  /** The flag, without dashes in front: {@code symbol-dce}. */
  String name();

  /**
   * An op or a family. The pass is then run on each outermost such op, on several at once if they
   * are isolated from above. By default it is run once, on whatever op the pipeline is at.
   */
  Class<?> on() default Void.class;

  /** Whether the pass gives way to another of its name. */
  boolean standard() default false;
}
