/** The parser and the printer of types and attributes, as dialects see them. */
@NullMarked
package dev.opdef.ir.text;

import org.jspecify.annotations.NullMarked;
