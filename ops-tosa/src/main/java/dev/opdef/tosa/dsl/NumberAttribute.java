package dev.opdef.tosa.dsl;

import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts an integer or a float attribute. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(
    value = "arbitrary integer attribute or arbitrary float attribute",
    brief = "typed integer or float")
@AnyOf({IntegerAttribute.class, FloatAttribute.class})
public @interface NumberAttribute {}
