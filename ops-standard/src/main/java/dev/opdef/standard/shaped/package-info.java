/**
 * What the ops of {@code tensor} and {@code memref} have in common.
 *
 * <p>An {@link IndexList} mixes numbers with values that are known only at run time, and three of
 * them make a {@link Slice}.
 *
 * <pre>{@code
 * Slice row = Slice.of(IndexList.of(i).and(0), IndexList.of(1, 8));
 * Value<TensorType> part = ExtractSliceOp.create(builder, matrix, row).result();
 * }</pre>
 *
 * <p>The families {@link SlicingOp}, {@link ReassociatingOp}, {@link ExpandingOp} and {@link
 * DimLikeOp} let one walk treat the ops of both dialects alike.
 */
@NullMarked
package dev.opdef.standard.shaped;

import org.jspecify.annotations.NullMarked;
