package dev.opdef.standard.internal.arith;

import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.standard.arith.FloatLike;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Accepts what a bitcast takes and gives. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(
    value = "signless integer or float, alone or in a vector, tensor or memref",
    brief = "signless integer or float, alone or in a vector, tensor or memref")
@AnyOf({FixedWidthLike.class, FloatLike.class, Containers.NumberMemRef.class})
public @interface Bitcastable {}
