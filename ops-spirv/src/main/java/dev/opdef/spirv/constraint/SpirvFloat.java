package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.F16;
import dev.opdef.dsl.constraint.F32;
import dev.opdef.dsl.constraint.F64;

/** Accepts a float of IEEE 754. */
@Constraint(
    value = "16/32/64-bit float",
    brief = "float",
    means = "`f16`, `f32` or `f64`. A vector has 2, 3, 4, 8 or 16 components.")
@AnyOf({F16.class, F32.class, F64.class})
public @interface SpirvFloat {}
