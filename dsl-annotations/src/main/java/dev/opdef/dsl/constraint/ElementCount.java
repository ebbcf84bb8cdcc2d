package dev.opdef.dsl.constraint;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Accepts a shaped type that holds one of some numbers of elements. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(
    value = "of length {value:/}",
    brief = "with an element count of {value: or }",
    refines = true)
@ImplementedBy(name = "dev.opdef.ir.rule.ElementCountRule")
public @interface ElementCount {
  /** The numbers. */
  long[] value();
}
