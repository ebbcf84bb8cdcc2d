/** The types of the spirv dialect. Scalars and vectors are the builtin ones. */
@NullMarked
package dev.opdef.spirv.type;

import org.jspecify.annotations.NullMarked;
