package dev.opdef.dsl.constraint;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Gives the minimum of an integer, or of each integer in an array. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(value = "whose minimum value is {value}", brief = "`>= {value}`", refines = true)
@ImplementedBy(name = "dev.opdef.ir.rule.MinRule")
public @interface Min {
  /** The minimum, itself allowed. */
  long value();
}
