package dev.opdef.standard.ub;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.attribute.Attribute;

/** Says which parts of a value are poison. A dialect with a finer notion implements this too. */
@Constraint(
    value = "PoisonAttrInterface instance",
    brief = "`#ub.poison`, or a finer kind of poison")
public interface Poison extends Attribute {
  /** All of the value. */
  Poison WHOLE = UbAttributes.poison();
}
