/** Turns IR into a binary. {@code ModuleWriter} is the way in. */
@NullMarked
package dev.opdef.spirv.internal.binary.write;

import org.jspecify.annotations.NullMarked;
