package dev.opdef.tosa.dsl;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.TensorOf;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts a tensor of one number. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(
    value =
        "tosa-conformant unranked tensor of unsigned integer or signless integer or floating-point values or tosa-conformant scalar tensor of number values",
    brief = "one-element tensor",
    means =
        "A tensor of numbers with the shape `[1]`, such as `tensor<1xf32>`, or an"
            + " unranked one.")
@TensorOf(AnyNumber.class)
@Conformant(minRank = 1, maxRank = 1, single = true)
public @interface ScalarTensor {}
