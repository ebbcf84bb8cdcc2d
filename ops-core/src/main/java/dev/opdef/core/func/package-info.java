/**
 * Functions, their calls and their results.
 *
 * <p>In Java, {@link FuncOps} builds a {@link FuncOp}, whose body gets its arguments from the
 * function's type and ends in a {@link ReturnOp}. A {@link CallOp} names its callee; a {@link
 * CallIndirectOp} takes it as a value, which a {@link ConstantOp} makes of a name. Both are {@link
 * CallLikeOp}s.
 */
@Dialect(name = "func")
@Specification(
    value = "https://mlir.llvm.org/docs/Dialects/Func/",
    opAnchor = "func{lowercase}-func{class}")
@NullMarked
package dev.opdef.core.func;

import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.Specification;
import org.jspecify.annotations.NullMarked;
