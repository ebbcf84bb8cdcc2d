package dev.opdef.spirv.constraint;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.rule.UpToSign;

/** Some members have the same type, except that integers may differ in signedness. */
@Trait(
    value = "all of {{value}} have same type, signedness aside",
    brief = "{value: and } have the same type, except that integers may differ in signedness.")
@ImplementedBy(UpToSign.Members.class)
public @interface MatchUpToSign {
  /** Operands and results. */
  String[] value();
}
