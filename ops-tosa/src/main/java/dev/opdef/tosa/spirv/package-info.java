/** The extended instruction set {@code TOSA.001000.1}: TOSA operators inside SPIR-V graphs. */
@NullMarked
package dev.opdef.tosa.spirv;

import org.jspecify.annotations.NullMarked;
