/** The constraints, rules and syntax behind the arith dialect. */
@NullMarked
package dev.opdef.standard.internal.arith;

import org.jspecify.annotations.NullMarked;
