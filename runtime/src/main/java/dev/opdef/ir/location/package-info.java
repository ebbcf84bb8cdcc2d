/** Where a piece of IR came from. */
@NullMarked
package dev.opdef.ir.location;

import org.jspecify.annotations.NullMarked;
