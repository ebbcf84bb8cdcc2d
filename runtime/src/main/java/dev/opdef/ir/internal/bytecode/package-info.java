/** The facts of MLIR bytecode that its reader and its writer share. */
@NullMarked
package dev.opdef.ir.internal.bytecode;

import org.jspecify.annotations.NullMarked;
