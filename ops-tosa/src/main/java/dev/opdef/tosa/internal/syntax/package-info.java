/** The parts of tosa's text that no format can state. */
@NullMarked
package dev.opdef.tosa.internal.syntax;

import org.jspecify.annotations.NullMarked;
