package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Makes the static {@link Rewrite} methods of a class a named set, for ops of any dialect. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface RuleSetDef {
  /** The name by which {@code --canonicalize} is asked for it, such as {@code fast-math}. */
  String name();

  /** Whether {@code --canonicalize} applies it without being asked. */
  boolean byDefault() default false;
}
