/** What the reader and the writer of binaries agree on. */
@NullMarked
package dev.opdef.spirv.internal.binary;

import org.jspecify.annotations.NullMarked;
