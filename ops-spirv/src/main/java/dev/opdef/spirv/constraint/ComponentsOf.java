package dev.opdef.spirv.constraint;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.spirv.rule.Shapes;

/** Accepts a scalar, or a vector or cooperative matrix of such scalars. */
@Constraint(
    value =
        "{value} or fixed-length vector of {value} values of length 2/3/4/8/16 or Cooperative Matrix of {value} values",
    brief = "{value} scalar, vector or cooperative matrix")
@ImplementedBy(Shapes.ScalarOrVectorOrMatrix.class)
public @interface ComponentsOf {
  /** What the scalars must be. */
  Class<?> value();
}
