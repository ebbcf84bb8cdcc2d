/** Changes the element types of a model, and keeps what it computes. */
@NullMarked
package dev.opdef.tosa.internal.retype;

import org.jspecify.annotations.NullMarked;
