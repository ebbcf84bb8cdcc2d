package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.I1;

/** Accepts a boolean. */
@Constraint(value = "bool", brief = "`i1`")
@I1
public @interface SpirvBool {}
