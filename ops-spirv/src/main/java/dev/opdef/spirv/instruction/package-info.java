/**
 * The core instructions whose words follow from their members, gathered by topic.
 *
 * <p>Each topic is an interface with its ops nested in it. Numbers are in {@link
 * IntegerArithmetic}, {@link FloatArithmetic}, {@link Comparisons} and {@link Conversions}; data in
 * {@link Composites}, {@link Addressing}, {@link Memory} and {@link Atomics}; images in {@link
 * Sampling}, {@link ImageAccess} and {@link ImageQueries}. {@link SpirvOps} builds them all.
 *
 * <p>To declare a further instruction in the usual syntax, extend {@link ValueOp} if it has a
 * result, {@link ActionOp} if it has only operands, and {@link BareOp} if it has neither. The
 * families in {@link Answers} give it a result of a fixed type.
 */
@NullMarked
package dev.opdef.spirv.instruction;

import dev.opdef.spirv.SpirvOps;
import org.jspecify.annotations.NullMarked;
