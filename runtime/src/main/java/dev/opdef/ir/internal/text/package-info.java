/** What the parser and the printer of types and attributes share. */
@NullMarked
package dev.opdef.ir.internal.text;

import org.jspecify.annotations.NullMarked;
