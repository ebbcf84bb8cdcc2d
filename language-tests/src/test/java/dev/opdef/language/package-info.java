/** Tests of the definition language, from source text to running code. */
@NullMarked
package dev.opdef.language;

import org.jspecify.annotations.NullMarked;
