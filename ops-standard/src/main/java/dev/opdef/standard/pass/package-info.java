/** The passes of the standard dialects. */
@NullMarked
package dev.opdef.standard.pass;

import org.jspecify.annotations.NullMarked;
