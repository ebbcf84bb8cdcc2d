package dev.opdef.tosa.dsl;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.TensorOf;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts a tensor of numbers that has rank 4, or no rank. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(
    value = "4-d tosa-conformant tensor",
    brief = "4D tensor",
    means = "A tensor of numbers that has rank 4, or is unranked.")
@TensorOf(AnyNumber.class)
@Conformant(minRank = 4, maxRank = 4)
public @interface Tensor4D {}
