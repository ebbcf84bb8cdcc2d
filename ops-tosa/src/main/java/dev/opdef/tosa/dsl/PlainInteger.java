package dev.opdef.tosa.dsl;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.tosa.rule.PlainIntegerRule;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts a signless or an unsigned integer type. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint("unsigned integer or signless integer")
@ImplementedBy(PlainIntegerRule.class)
public @interface PlainInteger {}
