package dev.opdef.tosa.dsl;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.TensorOf;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts a tensor of numbers that has rank 1, or no rank. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(
    value = "1-d tosa-conformant tensor",
    brief = "1D tensor",
    means = "A tensor of numbers that has rank 1, or is unranked.")
@TensorOf(AnyNumber.class)
@Conformant(minRank = 1, maxRank = 1)
public @interface Tensor1D {}
