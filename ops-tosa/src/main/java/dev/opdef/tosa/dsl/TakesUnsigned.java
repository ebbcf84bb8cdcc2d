package dev.opdef.tosa.dsl;

import dev.opdef.dsl.trait.Trait;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Validation lets the op use unsigned integer types, unless it is strict. */
@Target(ElementType.TYPE)
@Trait("validation that is not strict allows ui8, ui16 and ui32")
public @interface TakesUnsigned {}
