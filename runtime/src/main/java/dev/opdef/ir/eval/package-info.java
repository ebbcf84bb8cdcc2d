/**
 * Runs IR, by the {@link dev.opdef.dsl.Evaluate} methods of its ops.
 *
 * <p>An {@link Evaluator} calls a function, or evaluates one op. What goes in and comes out is a
 * {@link Datum}: mostly a {@link Tensor}, which also serves for vectors and scalars.
 *
 * <pre>{@code
 * Tensor image = Tensor.ofFloats(FloatType.F32, Shape.of(1, 8, 8, 3), pixels);
 * List<Datum> results = Evaluator.create().call(function, List.of(image));
 * float[] scores = ((Tensor) results.get(0)).toFloatArray();
 * }</pre>
 *
 * <p>A run that cannot go on throws an {@link EvaluationException}, located at the op.
 *
 * <p>The rest is for those who write meanings. A method answers {@link Undefined} where there is no
 * result, fills a {@link TensorBuffer}, or computes with {@link Scalars}. One that needs regions,
 * calls or state takes the {@link Evaluation}, and a terminator returns a {@link Flow}.
 */
@NullMarked
package dev.opdef.ir.eval;

import org.jspecify.annotations.NullMarked;
