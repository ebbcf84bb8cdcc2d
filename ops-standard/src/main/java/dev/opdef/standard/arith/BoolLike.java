package dev.opdef.standard.arith;

import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.I1;
import dev.opdef.standard.internal.arith.Containers;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Accepts {@code i1}, alone or in a vector or tensor. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(
    value = "bool-like",
    brief = "bool-like",
    means = "An `i1`, or a vector or tensor of `i1`.")
@AnyOf({I1.class, Containers.BoolVector.class, Containers.BoolTensor.class})
public @interface BoolLike {}
