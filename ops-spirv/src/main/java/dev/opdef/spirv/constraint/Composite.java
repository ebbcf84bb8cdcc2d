package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.spirv.type.CompositeType;

/** Accepts a value that has parts. */
@Constraint(
    value =
        "vector of bool or 8/16/32/64-bit integer or 16/32/64-bit float or BFloat16 values of length 2/3/4/8/16 or any SPIR-V array type or any SPIR-V runtime array type or any SPIR-V struct type or any SPIR-V cooperative matrix type or any SPIR-V matrix type or any SPIR-V tensorArm type",
    brief = "composite",
    means =
        "A vector, or a `!spirv.array`, `!spirv.rtarray`, `!spirv.struct`, `!spirv.matrix`, `!spirv.coopmatrix` or `!spirv.arm.tensor`.")
@AnyOf({SpirvVector.class, CompositeType.class})
public @interface Composite {}
