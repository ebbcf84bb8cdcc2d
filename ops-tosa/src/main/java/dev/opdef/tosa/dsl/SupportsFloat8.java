package dev.opdef.tosa.dsl;

import static dev.opdef.tosa.Extension.EXT_FP8E4M3;
import static dev.opdef.tosa.Extension.EXT_FP8E5M2;
import static dev.opdef.tosa.dsl.DataType.F8E4M3;
import static dev.opdef.tosa.dsl.DataType.F8E5M2;

import dev.opdef.dsl.trait.Trait;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** The rows for the two 8-bit floats, each with its extension. */
@Target(ElementType.TYPE)
@Trait("the op takes both 8-bit floats")
@Supports(type = F8E4M3, extensions = EXT_FP8E4M3)
@Supports(type = F8E5M2, extensions = EXT_FP8E5M2)
public @interface SupportsFloat8 {}
