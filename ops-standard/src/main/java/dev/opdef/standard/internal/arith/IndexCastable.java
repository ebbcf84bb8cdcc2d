package dev.opdef.standard.internal.arith;

import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.standard.arith.IntegerLike;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Accepts what an index cast takes and gives. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(
    value = "signless-integer-like or memref of signless-integer",
    brief = "signless integer or `index`, alone or in a vector, tensor or memref")
@AnyOf({IntegerLike.class, Containers.IntegerMemRef.class})
public @interface IndexCastable {}
