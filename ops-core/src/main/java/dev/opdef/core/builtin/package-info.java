/**
 * The ops that belong to no other dialect: the module, and a cast that awaits its meaning.
 *
 * <p>In Java, {@code new BuiltinOps(Builder.detached()).module(...)} starts a program. It gives a
 * {@link BuiltinModuleOp}, as the parser does.
 */
@Dialect(name = "builtin")
@Specification("https://mlir.llvm.org/docs/Dialects/Builtin/")
@NullMarked
package dev.opdef.core.builtin;

import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.Specification;
import org.jspecify.annotations.NullMarked;
