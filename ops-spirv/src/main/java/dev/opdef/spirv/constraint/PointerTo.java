package dev.opdef.spirv.constraint;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.spirv.rule.Shapes;

/** Accepts a pointer to one of some types. */
@Constraint("pointer to {value: or }")
@ImplementedBy(Shapes.Pointer.class)
public @interface PointerTo {
  /** What the pointee may be. */
  Class<?>[] value();
}
