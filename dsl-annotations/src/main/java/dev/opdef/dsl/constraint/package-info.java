/** Constraints on one member, and the annotations that define more of them. */
@NullMarked
package dev.opdef.dsl.constraint;

import org.jspecify.annotations.NullMarked;
