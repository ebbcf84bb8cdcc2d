/** The text of ops, regions and whole files, on top of that of types and attributes. */
@NullMarked
package dev.opdef.ir.internal.text.op;

import org.jspecify.annotations.NullMarked;
