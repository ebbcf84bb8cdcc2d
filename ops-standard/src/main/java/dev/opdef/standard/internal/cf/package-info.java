/** The syntax of the cf dialect. */
@NullMarked
package dev.opdef.standard.internal.cf;

import org.jspecify.annotations.NullMarked;
