package dev.opdef.tosa.dsl;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.TensorOf;
import dev.opdef.ir.type.FloatType;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts a tensor of one integer or float. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(
    "tosa-conformant unranked tensor of unsigned integer or signless integer or floating-point values or tosa-conformant scalar tensor of unsigned integer or signless integer or floating-point values")
@TensorOf({PlainInteger.class, FloatType.class})
@Conformant(minRank = 1, maxRank = 1, single = true)
public @interface ZeroPointTensor {}
