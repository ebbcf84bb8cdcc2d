/** Turns ODS's predicates into constraint annotations. */
@NullMarked
package dev.opdef.tools.internal.ods.constraint;

import org.jspecify.annotations.NullMarked;
