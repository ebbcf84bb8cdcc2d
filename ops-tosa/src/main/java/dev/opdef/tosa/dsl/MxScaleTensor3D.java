package dev.opdef.tosa.dsl;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.F8E8M0FNU;
import dev.opdef.dsl.constraint.TensorOf;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts a tensor of scales that has rank 3, or no rank. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(
    value =
        "tosa-conformant unranked tensor of micro-scaling format scale number values or 3D tensor of micro-scaling format scale number values",
    brief = "3D tensor of `f8E8M0FNU`")
@TensorOf(F8E8M0FNU.class)
@Conformant(minRank = 3, maxRank = 3)
public @interface MxScaleTensor3D {}
