package dev.opdef.tosa.dsl;

import static dev.opdef.tosa.Extension.EXT_BF16;
import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.dsl.DataType.BF16;
import static dev.opdef.tosa.dsl.DataType.F16;
import static dev.opdef.tosa.dsl.DataType.F32;

import dev.opdef.dsl.trait.Trait;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** The rows for {@code f16} and {@code f32}, and for {@code bf16} with its extension. */
@Target(ElementType.TYPE)
@Trait("the op takes f16, f32 and bf16")
@Supports(
    type = {F16, F32},
    profiles = PRO_FP)
@Supports(type = BF16, extensions = EXT_BF16)
public @interface SupportsFloats {}
