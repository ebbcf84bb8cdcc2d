/**
 * Types for real numbers that are stored as small integers.
 *
 * <p>In Java, a {@link QuantizedType} tells the integers that store it. Most are a {@link
 * UniformQuantizedType}, with scales and zero points, made by its {@code perTensor} or {@code
 * perAxis}. An {@link AnyQuantizedType} has none yet, and a {@link CalibratedQuantizedType} is a
 * float with the range from which to choose them.
 */
@Dialect(name = "quant")
@Specification("https://mlir.llvm.org/docs/Dialects/QuantDialect/")
@NullMarked
package dev.opdef.core.quant;

import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.Specification;
import org.jspecify.annotations.NullMarked;
