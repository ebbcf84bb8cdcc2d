/** Reads users' Javadoc, and writes text into generated Javadoc so that it stays text. */
@NullMarked
package dev.opdef.processor.javadoc;

import org.jspecify.annotations.NullMarked;
