/** Conversions between bytes and text. */
@NullMarked
package dev.opdef.ir.internal.bytes;

import org.jspecify.annotations.NullMarked;
