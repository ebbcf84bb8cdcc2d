package dev.opdef.tosa.dsl;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.I32;
import dev.opdef.dsl.constraint.I64;
import dev.opdef.dsl.constraint.TensorOf;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts a tensor of {@code i32} or {@code i64}. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(
    value = "tosa-conformant tensor of 32-bit signless integer or 64-bit signless integer values",
    brief = "tensor of `i32` or `i64`")
@TensorOf({I32.class, I64.class})
@Conformant
public @interface WideIntegerTensor {}
