package dev.opdef.dsl.constraint;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Accepts an integer type of some widths, whatever its signedness. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint("{value:/}-bit integer")
@ImplementedBy(name = "dev.opdef.ir.rule.IntegerOfRule")
public @interface IntegerOf {
  /** The widths. */
  int[] value();
}
