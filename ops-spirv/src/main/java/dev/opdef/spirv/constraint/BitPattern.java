package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.spirv.type.PointerLikeType;

/** Accepts a value whose bits can be read as another type. */
@Constraint("number, vector or cooperative matrix of numbers, or pointer")
@AnyOf({NumericComponents.class, PointerLikeType.class})
public @interface BitPattern {}
