package dev.opdef.tosa.dsl;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.TensorOf;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts a tensor of microscaled elements that has rank 3, or no rank. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(
    value =
        "tosa-conformant unranked tensor of micro-scaling format number values or 3D tensor of micro-scaling format number values",
    brief = "3D microscaled tensor",
    means = "A microscaled tensor that has rank 3, or is unranked.")
@TensorOf(MxNumber.class)
@Conformant(minRank = 3, maxRank = 3)
public @interface MxDataTensor3D {}
