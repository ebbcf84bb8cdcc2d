package dev.opdef.spirv.constraint;

import dev.opdef.dsl.trait.Trait;

/** The op may compute a specialization constant, though some such ops only in a kernel. */
@Trait(
    value = "the op may compute a specialization constant",
    brief =
        "it may compute a specialization constant, in a `spirv.SpecConstantOperation` or a `spirv.SpecConstantExpression`")
public @interface UsableInSpecConstantOp {}
