package dev.opdef.tosa.dsl;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.tosa.rule.ConstantOperands;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Validation asks that some operands are constants, unless the target has {@code dynamic}. */
@Target(ElementType.TYPE)
@Trait(
    value = "a target without the dynamic extension needs a constant for {value}",
    brief = "A target without the extension `dynamic` needs a constant for {value: and }.",
    section = "Validation")
@ImplementedBy(ConstantOperands.Listed.class)
public @interface CompileTimeConstant {
  /** The operands. */
  String[] value();
}
