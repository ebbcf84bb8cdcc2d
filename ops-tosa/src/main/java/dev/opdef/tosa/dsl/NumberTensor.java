package dev.opdef.tosa.dsl;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.TensorOf;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts a tensor of numbers. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(
    value = "tosa-conformant tensor of number values",
    brief = "tensor of numbers",
    means =
        "A tensor of any rank, or of none, such as `tensor<2x?xf32>`. No size is 0,"
            + " and any may be unknown. Its elements are signless or unsigned integers,"
            + " floats, quantized types of 4, 8, 16 or 32 bits, `!tosa.mxint8` or"
            + " `!tosa.block_scaled`. Validation allows only an op's supported types,"
            + " and no quantized one: `--tosa-strip-quant-types` leaves their stored integers.")
@TensorOf(AnyNumber.class)
@Conformant
public @interface NumberTensor {}
