/**
 * The extended instruction set OpenCL.std, as ops of the spirv dialect.
 *
 * <p>The set's instructions are read and written as {@code spirv.CL} ops, each a {@link ClOp}.
 * {@link ClOps} builds them, inside a function:
 *
 * <pre>{@code
 * Value<?> root = new ClOps(body).cbrt(volume).result();
 * }</pre>
 *
 * <p>The ops are nested by topic, as in {@link Trigonometry}, {@link IntegerFunctions} and {@link
 * VectorLoads}. Most take their types from one family, such as {@link FloatOp}, and their operands
 * from another, such as {@link PairOp}.
 */
@NullMarked
package dev.opdef.spirv.opencl;

import org.jspecify.annotations.NullMarked;
