package dev.opdef.tosa.dsl;

import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.BF16;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.F16;
import dev.opdef.dsl.constraint.F32;
import dev.opdef.dsl.constraint.I32;
import dev.opdef.dsl.constraint.I48;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts a type in which sums are formed. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(
    value =
        "type attribute of 32-bit signless integer or 48-bit signless integer or 16-bit float or 32-bit float or bfloat16 type",
    brief = "`i32`, `i48`, `f16`, `bf16` or `f32`")
@AnyOf({I32.class, I48.class, F16.class, F32.class, BF16.class})
public @interface Accumulator {}
