/** Errors, warnings and notes, each with its location. */
@NullMarked
package dev.opdef.ir.diagnostic;

import org.jspecify.annotations.NullMarked;
