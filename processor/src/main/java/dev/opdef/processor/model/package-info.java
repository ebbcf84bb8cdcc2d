/** What the declarations of one compilation say, as immutable values. */
@NullMarked
package dev.opdef.processor.model;

import org.jspecify.annotations.NullMarked;
