/** The constraints, the shape arithmetic and the syntax of {@code tensor} and {@code memref}. */
@NullMarked
package dev.opdef.standard.internal.shaped;

import org.jspecify.annotations.NullMarked;
