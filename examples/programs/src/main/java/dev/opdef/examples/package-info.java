/** Small programs that build, read and change IR. Each file stands alone. */
@NullMarked
package dev.opdef.examples;

import org.jspecify.annotations.NullMarked;
