package dev.opdef.dsl.constraint;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Accepts an array of exactly some length. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(value = "with exactly {value} elements", refines = true)
@ImplementedBy(name = "dev.opdef.ir.rule.LengthRule")
public @interface Length {
  /** The length. */
  int value();
}
