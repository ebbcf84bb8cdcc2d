/** Reads a Khronos grammar, and writes declarations from it. */
@NullMarked
package dev.opdef.tools.internal.grammar;

import org.jspecify.annotations.NullMarked;
