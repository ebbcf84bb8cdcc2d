package dev.opdef.spirv.constraint;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.rule.UpToSign;

/** All operands and results have the same type, except that integers may differ in signedness. */
@Trait(
    value = "all operands and results have the same type, signedness aside",
    brief =
        "All operands and the result have the same type, except that integers may differ in signedness.")
@ImplementedBy(UpToSign.OperandsAndResults.class)
public @interface SameTypeUpToSign {}
