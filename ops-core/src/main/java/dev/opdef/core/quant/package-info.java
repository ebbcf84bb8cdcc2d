/** Types for real numbers that are stored as small integers. */
@Dialect(name = "quant")
@Specification("https://mlir.llvm.org/docs/Dialects/QuantDialect/")
@NullMarked
package dev.opdef.core.quant;

import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.Specification;
import org.jspecify.annotations.NullMarked;
