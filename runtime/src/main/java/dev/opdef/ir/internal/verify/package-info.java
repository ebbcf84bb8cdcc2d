/** The checks that hold for all ops, and the order in which an op's own checks run. */
@NullMarked
package dev.opdef.ir.internal.verify;

import org.jspecify.annotations.NullMarked;
