package dev.opdef.dsl.constraint;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Accepts one builtin type, which a format then need not spell. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
public @interface ExactType {
  /** The type, such as {@code i32}, {@code ui8}, {@code index} or {@code vector<4xf32>}. */
  String value();
}
