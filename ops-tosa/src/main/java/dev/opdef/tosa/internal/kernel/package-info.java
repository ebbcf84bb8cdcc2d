/**
 * What the operators compute, by the specification's pseudocode. The tosa dialect and the SPIR-V
 * instruction set both call these. Floats are worked on as {@code double}, and rounded once.
 */
@NullMarked
package dev.opdef.tosa.internal.kernel;

import org.jspecify.annotations.NullMarked;
