/** Types for real numbers that are stored as small integers. */
@Dialect(name = "quant")
@NullMarked
package dev.opdef.core.quant;

import dev.opdef.dsl.Dialect;
import org.jspecify.annotations.NullMarked;
