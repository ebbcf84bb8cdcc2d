package dev.opdef.tosa.dsl;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.TensorOf;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts a tensor of numbers that has rank 3, or no rank. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(
    value = "3-d tosa-conformant tensor",
    brief = "3D tensor",
    means = "A tensor of numbers that has rank 3, or is unranked.")
@TensorOf(AnyNumber.class)
@Conformant(minRank = 3, maxRank = 3)
public @interface Tensor3D {}
