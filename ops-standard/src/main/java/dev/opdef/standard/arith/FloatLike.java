package dev.opdef.standard.arith;

import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.type.FloatType;
import dev.opdef.standard.internal.arith.Containers;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Accepts a float, alone or in a vector or tensor. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(
    value = "floating-point-like",
    brief = "float-like",
    means = "A float such as `f32`, or a vector or tensor of floats.")
@AnyOf({FloatType.class, Containers.FloatVector.class, Containers.FloatTensor.class})
public @interface FloatLike {}
