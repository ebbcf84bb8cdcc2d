package dev.opdef.tosa.dsl;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.I1;
import dev.opdef.dsl.constraint.TensorOf;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts a tensor of {@code i1}. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(
    value = "tosa-conformant tensor of 1-bit signless integer values",
    brief = "tensor of `i1`")
@TensorOf(I1.class)
@Conformant
public @interface BoolTensor {}
