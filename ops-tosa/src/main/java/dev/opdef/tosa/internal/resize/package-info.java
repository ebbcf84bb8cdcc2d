/** Carries new sizes from the inputs of a function to its results. */
@NullMarked
package dev.opdef.tosa.internal.resize;

import org.jspecify.annotations.NullMarked;
