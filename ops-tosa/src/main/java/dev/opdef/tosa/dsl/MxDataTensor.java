package dev.opdef.tosa.dsl;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.TensorOf;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts a tensor of microscaled elements that is not of rank 0. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(
    value = "tosa-conformant tensor of at least rank 1 of micro-scaling format number values",
    brief = "microscaled tensor",
    means =
        "A tensor of `f8E4M3FN`, `f8E5M2`, `f6E2M3FN`, `f6E3M2FN`, `f4E2M1FN` or"
            + " `!tosa.mxint8` whose rank is not 0. It may be unranked.")
@TensorOf(MxNumber.class)
@Conformant(minRank = 1)
public @interface MxDataTensor {}
