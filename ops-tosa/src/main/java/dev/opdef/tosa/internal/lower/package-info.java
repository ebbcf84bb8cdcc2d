/** Turns tosa functions into SPIR-V graphs. */
@NullMarked
package dev.opdef.tosa.internal.lower;

import org.jspecify.annotations.NullMarked;
