/** Compiles only what an edit has touched, into a copy of the jars that Maven has built. */
@NullMarked
package dev.opdef.launcher;

import org.jspecify.annotations.NullMarked;
