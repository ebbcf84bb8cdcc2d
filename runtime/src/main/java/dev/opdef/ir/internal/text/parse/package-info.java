/** Reads the text of types, attributes and locations straight from bytes. */
@NullMarked
package dev.opdef.ir.internal.text.parse;

import org.jspecify.annotations.NullMarked;
