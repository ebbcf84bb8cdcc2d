/** Branches, structured control flow, calls and the ends of functions. */
@NullMarked
package dev.opdef.spirv.flow;

import org.jspecify.annotations.NullMarked;
