package dev.opdef.standard.arith;

import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.Index;
import dev.opdef.dsl.constraint.SignlessInteger;
import dev.opdef.standard.internal.arith.Containers;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Accepts a signless integer or an index, alone or in a vector or tensor. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(
    value = "signless-integer-like",
    brief = "integer-like",
    means = "A signless integer such as `i32`, or `index`, or a vector or tensor of those.")
@AnyOf({
  SignlessInteger.class,
  Index.class,
  Containers.IntegerVector.class,
  Containers.IntegerTensor.class
})
public @interface IntegerLike {}
