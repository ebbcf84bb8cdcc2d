/** Rules that a complete model must meet. */
@NullMarked
package dev.opdef.processor.check;

import org.jspecify.annotations.NullMarked;
