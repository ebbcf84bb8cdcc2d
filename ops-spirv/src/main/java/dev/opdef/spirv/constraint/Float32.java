package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.F32;

/** Accepts a 32-bit float, under the name that SPIR-V diagnostics use. */
@Constraint(value = "Float32", brief = "`f32`")
@F32
public @interface Float32 {}
