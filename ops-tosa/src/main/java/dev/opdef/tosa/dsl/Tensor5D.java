package dev.opdef.tosa.dsl;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.TensorOf;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts a tensor of numbers that has rank 5, or no rank. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(
    value = "5-d tosa-conformant tensor",
    brief = "5D tensor",
    means = "A tensor of numbers that has rank 5, or is unranked.")
@TensorOf(AnyNumber.class)
@Conformant(minRank = 5, maxRank = 5)
public @interface Tensor5D {}
