/** MLIR's builtin attributes, and the interfaces that a dialect's attributes implement. */
@NullMarked
package dev.opdef.ir.attribute;

import org.jspecify.annotations.NullMarked;
