package dev.opdef.tosa.dsl;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.tosa.rule.IndexElementsRule;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts dense elements of type {@code index}. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(value = "index elements attribute", brief = "dense elements of `index`")
@ImplementedBy(IndexElementsRule.class)
public @interface IndexElements {}
