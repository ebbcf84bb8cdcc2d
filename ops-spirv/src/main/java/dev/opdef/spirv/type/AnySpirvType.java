package dev.opdef.spirv.type;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.spirv.rule.IsSpirvType;

/** Accepts any type that SPIR-V has. */
@Constraint(
    value = "SPIR-V type",
    brief = "SPIR-V type",
    means =
        "A type of this dialect, an `i1`, an integer of 8, 16, 32 or 64 bits, a float of any format that SPIR-V has, or a vector of such scalars with one dimension and at least two components.")
@ImplementedBy(IsSpirvType.class)
public @interface AnySpirvType {}
