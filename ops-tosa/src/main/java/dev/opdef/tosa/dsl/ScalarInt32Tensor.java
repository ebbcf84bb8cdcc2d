package dev.opdef.tosa.dsl;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.I32;
import dev.opdef.dsl.constraint.TensorOf;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts a tensor of one {@code i32}. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(
    value =
        "tosa-conformant unranked tensor of 32-bit signless integer values or tosa-conformant scalar tensor of 32-bit signless integer values",
    brief = "`tensor<1xi32>`")
@TensorOf(I32.class)
@Conformant(minRank = 1, maxRank = 1, single = true)
public @interface ScalarInt32Tensor {}
