/** Applies retired forms to IR that has just been read, and words the advice about them. */
@NullMarked
package dev.opdef.ir.internal.upgrade;

import org.jspecify.annotations.NullMarked;
