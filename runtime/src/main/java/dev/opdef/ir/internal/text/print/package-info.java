/** Writes the text of types, attributes and locations straight to bytes. */
@NullMarked
package dev.opdef.ir.internal.text.print;

import org.jspecify.annotations.NullMarked;
