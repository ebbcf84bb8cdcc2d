package dev.opdef.tosa.spirv.rule;

import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;

/** Accepts one number. */
@Constraint(value = "integer or float attribute", brief = "typed integer or float")
@AnyOf({IntegerAttribute.class, FloatAttribute.class})
public @interface Scalar {}
