/**
 * Undefined behavior: a value that must not be relied on, and a place that must not be reached.
 *
 * <p>In Java, {@link UbOps} builds the ops.
 */
@Dialect(name = "ub", standard = true)
@Specification(
    value = "https://mlir.llvm.org/docs/Dialects/UBOps/",
    opAnchor = "ub{lowercase}-ub{class}")
@NullMarked
package dev.opdef.standard.ub;

import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.Specification;
import org.jspecify.annotations.NullMarked;
