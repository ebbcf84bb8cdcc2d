package dev.opdef.tosa.dsl;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.tosa.ShapeType;
import dev.opdef.tosa.rule.ResolvableShapeOperandsRule;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Each shape operand is the result of a shape op, so that a compiler can work it out. */
@Target(ElementType.TYPE)
@Trait(
    value = "each shape operand is the result of a shape op",
    brief = "Each shape operand is the result of a shape op, such as `tosa.const_shape`.",
    about = ShapeType.class)
@ImplementedBy(ResolvableShapeOperandsRule.class)
public @interface ResolvableShapeOperands {}
