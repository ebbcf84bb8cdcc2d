/** The passes of the spirv dialect. */
@NullMarked
package dev.opdef.spirv.internal.pass;

import org.jspecify.annotations.NullMarked;
