package dev.opdef.tosa.dsl;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.TensorOf;
import dev.opdef.ir.type.FloatType;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts a tensor of one integer or float. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(
    value =
        "tosa-conformant unranked tensor of unsigned integer or signless integer or floating-point values or tosa-conformant scalar tensor of unsigned integer or signless integer or floating-point values",
    brief = "one-element zero point",
    means =
        "The integer or float that stands for 0 in another tensor, with the shape"
            + " `[1]` or unranked: `tensor<1xi8>` for a tensor of `i8`. For a quantized"
            + " type it holds the stored integer, and for a block-scaled type `f32`. It"
            + " is given even where it must be 0.")
@TensorOf({PlainInteger.class, FloatType.class})
@Conformant(minRank = 1, maxRank = 1, single = true)
public @interface ZeroPointTensor {}
