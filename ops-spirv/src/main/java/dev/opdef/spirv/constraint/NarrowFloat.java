package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.F16;
import dev.opdef.dsl.constraint.F32;

/** Accepts a float of 16 or 32 bits. */
@Constraint(value = "16/32-bit float", brief = "`f16` or `f32`")
@AnyOf({F16.class, F32.class})
public @interface NarrowFloat {}
