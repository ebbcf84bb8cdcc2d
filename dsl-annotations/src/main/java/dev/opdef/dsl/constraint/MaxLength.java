package dev.opdef.dsl.constraint;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Accepts an array of at most some length. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(value = "with at most {value} elements", refines = true)
@ImplementedBy(name = "dev.opdef.ir.rule.MaxLengthRule")
public @interface MaxLength {
  /** The length. */
  int value();
}
