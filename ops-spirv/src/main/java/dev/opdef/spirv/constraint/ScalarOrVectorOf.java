package dev.opdef.spirv.constraint;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.spirv.rule.Shapes;

/** Accepts a scalar, or a vector of such scalars. */
@Constraint(
    value = "{value} or fixed-length vector of {value} values of length 2/3/4/8/16",
    brief = "{value} scalar or vector")
@ImplementedBy(Shapes.ScalarOrVector.class)
public @interface ScalarOrVectorOf {
  /** What the scalars must be. */
  Class<?> value();
}
