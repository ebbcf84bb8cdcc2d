/** What the dialect's declarations call. */
@NullMarked
package dev.opdef.tosa.internal;

import org.jspecify.annotations.NullMarked;
