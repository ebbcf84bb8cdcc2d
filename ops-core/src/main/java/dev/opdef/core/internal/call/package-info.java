/** Which functions call which, for the passes that work across calls. */
@NullMarked
package dev.opdef.core.internal.call;

import org.jspecify.annotations.NullMarked;
