/** Exact conversions between decimal text and every floating-point format. */
@NullMarked
package dev.opdef.ir.internal.number;

import org.jspecify.annotations.NullMarked;
