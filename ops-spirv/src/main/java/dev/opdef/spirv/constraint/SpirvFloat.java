package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.F16;
import dev.opdef.dsl.constraint.F32;
import dev.opdef.dsl.constraint.F64;

/** Accepts a float of IEEE 754. */
@Constraint("16/32/64-bit float")
@AnyOf({F16.class, F32.class, F64.class})
public @interface SpirvFloat {}
