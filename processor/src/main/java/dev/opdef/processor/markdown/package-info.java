/**
 * Writes the reference: entries are made of the model, and rendered as Markdown and as plain text.
 */
@NullMarked
package dev.opdef.processor.markdown;

import org.jspecify.annotations.NullMarked;
