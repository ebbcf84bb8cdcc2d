package dev.opdef.tosa.dsl;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.tosa.rule.NumberRule;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts an integer that is not signed, a float, or a quantized or microscaled type. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint("number")
@ImplementedBy(NumberRule.class)
public @interface AnyNumber {}
