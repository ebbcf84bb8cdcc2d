/** Functions, their calls and their results. */
@Dialect(name = "func")
@Specification("https://mlir.llvm.org/docs/Dialects/Func/")
@NullMarked
package dev.opdef.core.func;

import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.Specification;
import org.jspecify.annotations.NullMarked;
