package dev.opdef.tosa.dsl;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.tosa.rule.ConstantOperands;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Validation asks that some operands are constants, whatever the target is. */
@Target(ElementType.TYPE)
@Trait(
    value = "every target needs a constant for {value}",
    brief = "Every target needs a constant for {value: and }.",
    section = "Validation")
@ImplementedBy(ConstantOperands.Always.class)
public @interface AlwaysConstant {
  /** The operands. */
  String[] value();
}
