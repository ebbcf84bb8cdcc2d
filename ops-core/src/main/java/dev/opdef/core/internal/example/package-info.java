/** Completes examples to whole programs, and sends them through the parser and the printer. */
@NullMarked
package dev.opdef.core.internal.example;

import org.jspecify.annotations.NullMarked;
