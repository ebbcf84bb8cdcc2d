package dev.opdef.spirv.constraint;

import dev.opdef.dsl.trait.Trait;

/** The op may compute a specialization constant, though some such ops only in a kernel. */
@Trait("the op may compute a specialization constant")
public @interface UsableInSpecConstantOp {}
