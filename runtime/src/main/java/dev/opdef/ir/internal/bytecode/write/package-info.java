/** Writes MLIR bytecode in one walk, which numbers each entry of a table at its first use. */
@NullMarked
package dev.opdef.ir.internal.bytecode.write;

import org.jspecify.annotations.NullMarked;
