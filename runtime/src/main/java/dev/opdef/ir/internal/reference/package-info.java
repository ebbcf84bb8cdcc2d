/**
 * The text of the reference, and how it looks in Markdown and in a terminal. The processor writes
 * it and the tools read it back, and this module is the one that both can see.
 */
@NullMarked
package dev.opdef.ir.internal.reference;

import org.jspecify.annotations.NullMarked;
