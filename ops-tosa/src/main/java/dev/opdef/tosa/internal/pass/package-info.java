/** The passes that work on tosa. */
@NullMarked
package dev.opdef.tosa.internal.pass;

import org.jspecify.annotations.NullMarked;
