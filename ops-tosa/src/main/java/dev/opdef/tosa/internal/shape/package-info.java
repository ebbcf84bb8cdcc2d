/**
 * TOSA's shape rules, as functions of shapes and numbers. Any shape may be unranked, and any size
 * or number may be {@code Shape.DYNAMIC}, which means unknown. A rule returns all that is known of
 * the result; a {@code require} method checks what the result does not depend on.
 */
@NullMarked
package dev.opdef.tosa.internal.shape;

import org.jspecify.annotations.NullMarked;
