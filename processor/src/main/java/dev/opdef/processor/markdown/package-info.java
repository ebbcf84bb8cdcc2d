/** Writes the reference: entries are made of the model, and written as Markdown and as JSON. */
@NullMarked
package dev.opdef.processor.markdown;

import org.jspecify.annotations.NullMarked;
