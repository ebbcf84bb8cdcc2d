/** Checks a model against a target, and finds the least target that it fits. */
@NullMarked
package dev.opdef.tosa.internal.validate;

import org.jspecify.annotations.NullMarked;
