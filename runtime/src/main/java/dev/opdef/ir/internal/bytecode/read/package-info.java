/** Reads MLIR bytecode. Every count and index is checked before it is used. */
@NullMarked
package dev.opdef.ir.internal.bytecode.read;

import org.jspecify.annotations.NullMarked;
