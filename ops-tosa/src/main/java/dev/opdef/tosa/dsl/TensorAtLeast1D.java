package dev.opdef.tosa.dsl;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.TensorOf;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts a tensor of numbers that is not of rank 0. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(
    value = "tosa-conformant tensor of at least rank 1",
    brief = "tensor of rank 1 or more",
    means = "A tensor of numbers whose rank is not 0. It may be unranked.")
@TensorOf(AnyNumber.class)
@Conformant(minRank = 1)
public @interface TensorAtLeast1D {}
