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
@Constraint("signless-fixed-width-integer-like")
@AnyOf({
  SignlessInteger.class,
  Containers.FixedWidthVector.class,
  Containers.FixedWidthTensor.class
})
public @interface FixedWidthLike {}
