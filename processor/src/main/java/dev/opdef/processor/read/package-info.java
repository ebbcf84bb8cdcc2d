/** Turns annotated elements into the model. */
@NullMarked
package dev.opdef.processor.read;

import org.jspecify.annotations.NullMarked;
