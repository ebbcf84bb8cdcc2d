package dev.opdef.tosa.dsl;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.TensorOf;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts the elements of a tensor. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint("constant tensor attribute")
@TensorOf
public @interface ElementsOfTensor {}
