/** Writes Java from the model. */
@NullMarked
package dev.opdef.processor.emit;

import org.jspecify.annotations.NullMarked;
