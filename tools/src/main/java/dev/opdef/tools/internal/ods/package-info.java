/** Turns TableGen's records into declarations, and gives up what the processor refuses. */
@NullMarked
package dev.opdef.tools.internal.ods;

import org.jspecify.annotations.NullMarked;
