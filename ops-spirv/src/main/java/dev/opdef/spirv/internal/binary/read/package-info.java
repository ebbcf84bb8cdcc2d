/** Turns a binary into IR. {@code ModuleReader} is the way in. */
@NullMarked
package dev.opdef.spirv.internal.binary.read;

import org.jspecify.annotations.NullMarked;
