package dev.opdef.tosa.dsl;

import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
import static dev.opdef.tosa.dsl.DataType.BF16;
import static dev.opdef.tosa.dsl.DataType.BLOCK_SCALED;
import static dev.opdef.tosa.dsl.DataType.F16;
import static dev.opdef.tosa.dsl.DataType.F32;
import static dev.opdef.tosa.dsl.DataType.F8E4M3;
import static dev.opdef.tosa.dsl.DataType.F8E5M2;

import dev.opdef.dsl.trait.Trait;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** The rows in which the input and the weight of a convolution are floats of any formats. */
@Target(ElementType.TYPE)
@Trait("the input and the weight may be floats of different formats")
@Supports(
    type = {F8E4M3, F8E5M2, F16, BF16, BLOCK_SCALED},
    weight = {F8E4M3, F8E5M2, F16, BF16, BLOCK_SCALED},
    accumulator = {BF16, F32},
    output = F16,
    since = V1_1_DRAFT,
    extensionsOfTypes = true)
@Supports(
    type = {F8E4M3, F8E5M2, F16, BF16, F32, BLOCK_SCALED},
    weight = {F8E4M3, F8E5M2, F16, BF16, F32, BLOCK_SCALED},
    accumulator = F32,
    output = F32,
    since = V1_1_DRAFT,
    extensionsOfTypes = true)
public @interface SupportsMixedFloats {}
