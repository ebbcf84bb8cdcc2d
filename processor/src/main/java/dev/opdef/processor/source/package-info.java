/** Turns a generated class into the text of its file: marked, free of warnings, and laid out. */
@NullMarked
package dev.opdef.processor.source;

import org.jspecify.annotations.NullMarked;
