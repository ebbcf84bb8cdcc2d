/** The arithmetic and the data behind the meanings of ops. */
@NullMarked
package dev.opdef.spirv.internal.eval;

import org.jspecify.annotations.NullMarked;
