/** The forms that the ops had from LLVM 16 on, which each op names in its {@code @Formerly}. */
@NullMarked
package dev.opdef.tosa.internal.upgrade;

import org.jspecify.annotations.NullMarked;
