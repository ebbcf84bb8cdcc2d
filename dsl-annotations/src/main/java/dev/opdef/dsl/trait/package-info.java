/** Traits of a whole op, and the annotation that defines more of them. */
@NullMarked
package dev.opdef.dsl.trait;

import org.jspecify.annotations.NullMarked;
