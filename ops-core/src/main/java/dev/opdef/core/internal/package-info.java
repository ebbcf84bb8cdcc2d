/** The hand-written syntax of the core dialects. */
@NullMarked
package dev.opdef.core.internal;

import org.jspecify.annotations.NullMarked;
