/**
 * What values of the spirv dialect hold while they are evaluated.
 *
 * <p>A scalar, a vector, a tensor and a cooperative matrix hold a {@link dev.opdef.ir.eval.Tensor}.
 * A struct, an array and a matrix hold an {@link Aggregate}, and a pointer holds a {@link Pointer}.
 *
 * <pre>{@code
 * Pointer color = Pointer.to(Tensor.ofFloats(FloatType.F32, Shape.of(3), 1, 0.5f, 0));
 * Evaluator.create().call(function, List.of(color));
 * Datum changed = color.load();
 * }</pre>
 */
@NullMarked
package dev.opdef.spirv.eval;

import org.jspecify.annotations.NullMarked;
