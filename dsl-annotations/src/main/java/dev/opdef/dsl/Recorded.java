package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Written by the processor beside a family, to carry what class files forget: order and Javadoc.
 *
 * @hidden
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Recorded {
  /** The family's own methods, in source order. */
  String[] methods();

  /** The Javadoc of each of those methods. */
  String[] docs();

  /** The family's own Javadoc. */
  String doc();
}
