package dev.opdef.spirv.type;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.spirv.rule.IsSpirvType;

/** Accepts any type that SPIR-V has. */
@Constraint("SPIR-V type")
@ImplementedBy(IsSpirvType.class)
public @interface AnySpirvType {}
