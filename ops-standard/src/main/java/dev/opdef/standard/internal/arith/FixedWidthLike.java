package dev.opdef.standard.internal.arith;

import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.SignlessInteger;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Accepts a signless integer, alone or in a vector or tensor. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(
    value = "signless-fixed-width-integer-like",
    brief = "fixed-width integer-like",
    means = "A signless integer such as `i32`, or a vector or tensor of those. An `index` is none.")
@AnyOf({
  SignlessInteger.class,
  Containers.FixedWidthVector.class,
  Containers.FixedWidthTensor.class
})
public @interface FixedWidthLike {}
