package dev.opdef.tosa.dsl;

import dev.opdef.dsl.trait.Trait;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Validation lets the op use unsigned integer types, unless it is strict. */
@Target(ElementType.TYPE)
@Trait(
    value = "validation that is not strict allows ui8, ui16 and ui32",
    brief = "Validation that is not strict also allows `ui8`, `ui16` and `ui32`.",
    section = "Validation")
public @interface TakesUnsigned {}
