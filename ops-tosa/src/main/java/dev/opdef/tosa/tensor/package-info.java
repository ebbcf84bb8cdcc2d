/**
 * The {@code tensor.cast} that shape inference inserts.
 *
 * <p>In Java, it is a {@link CastOp}, and {@link TensorOps} builds it. The whole dialect is in
 * {@code dev.opdef.standard.tensor}.
 */
@Dialect(name = "tensor", partial = true)
@Specification("https://mlir.llvm.org/docs/Dialects/TensorOps/")
@NullMarked
package dev.opdef.tosa.tensor;

import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.Specification;
import org.jspecify.annotations.NullMarked;
