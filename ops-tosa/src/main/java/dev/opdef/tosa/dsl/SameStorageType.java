package dev.opdef.tosa.dsl;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.tosa.rule.SameStorageTypeRule;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Some members have the same element type, where a quantized type counts as its integer. */
@Target(ElementType.TYPE)
@Trait(
    value = "all of {{value}} store the same element type",
    brief =
        "{value: and } have the same element type. A quantized type counts as the"
            + " integer that it stores.")
@ImplementedBy(SameStorageTypeRule.class)
public @interface SameStorageType {
  /** Operands and results. */
  String[] value();
}
