/** The ops that belong to no other dialect: the module, and a cast that awaits its meaning. */
@Dialect(name = "builtin")
@NullMarked
package dev.opdef.core.builtin;

import dev.opdef.dsl.Dialect;
import org.jspecify.annotations.NullMarked;
