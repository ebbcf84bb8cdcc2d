package dev.opdef.spirv.constraint;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.rule.UpToSign;

/** All operands have the same type, except that integers may differ in signedness. */
@Trait(
    value = "all operands have the same type, signedness aside",
    brief = "All operands have the same type, except that integers may differ in signedness.")
@ImplementedBy(UpToSign.Operands.class)
public @interface SameOperandTypesUpToSign {}
