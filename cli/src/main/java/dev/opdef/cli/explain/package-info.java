/** Reads the entries of the reference that dialects carry in their jars. */
@NullMarked
package dev.opdef.cli.explain;

import org.jspecify.annotations.NullMarked;
