package dev.opdef.spirv.constraint;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.spirv.rule.Shapes;

/** Accepts a vector of a length that SPIR-V has. */
@Constraint(
    value = "fixed-length vector of {value} values of length 2/3/4/8/16",
    brief = "{value} vector")
@ImplementedBy(Shapes.Vector.class)
public @interface FixedVectorOf {
  /** What the components must be. */
  Class<?> value();
}
