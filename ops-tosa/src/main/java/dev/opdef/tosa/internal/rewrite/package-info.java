/** The arithmetic behind the rules that stand on the ops. */
@NullMarked
package dev.opdef.tosa.internal.rewrite;

import org.jspecify.annotations.NullMarked;
