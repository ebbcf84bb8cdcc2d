/** Finds entries of the reference by name, and shows them in a terminal. */
@NullMarked
package dev.opdef.cli.explain;

import org.jspecify.annotations.NullMarked;
