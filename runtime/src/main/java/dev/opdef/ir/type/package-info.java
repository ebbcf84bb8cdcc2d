/** MLIR's builtin types, and the interfaces that a dialect's types implement. */
@NullMarked
package dev.opdef.ir.type;

import org.jspecify.annotations.NullMarked;
