/** How Java values are stored as attributes and parameters, and how they are written. */
@NullMarked
package dev.opdef.ir.kind;

import org.jspecify.annotations.NullMarked;
