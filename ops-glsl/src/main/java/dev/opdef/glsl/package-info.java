/** The extended instruction set GLSL.std.450, as ops of the spirv dialect. */
@NullMarked
package dev.opdef.glsl;

import org.jspecify.annotations.NullMarked;
