/** Reads a Khronos grammar, and writes declarations from it. */
@NullMarked
package dev.opdef.cli.grammar;

import org.jspecify.annotations.NullMarked;
