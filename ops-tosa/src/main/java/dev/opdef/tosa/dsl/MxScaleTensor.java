package dev.opdef.tosa.dsl;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.F8E8M0FNU;
import dev.opdef.dsl.constraint.TensorOf;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts a tensor of scales that is not of rank 0. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(
    value = "tosa-conformant tensor of at least rank 1 of micro-scaling format scale number values",
    brief = "tensor of `f8E8M0FNU`")
@TensorOf(F8E8M0FNU.class)
@Conformant(minRank = 1)
public @interface MxScaleTensor {}
