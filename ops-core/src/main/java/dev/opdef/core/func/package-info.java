/** Functions, their calls and their results. */
@Dialect(name = "func")
@NullMarked
package dev.opdef.core.func;

import dev.opdef.dsl.Dialect;
import org.jspecify.annotations.NullMarked;
