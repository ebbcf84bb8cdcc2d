/**
 * The custom directives that MLIR offers to all dialects.
 *
 * <p>Name the class in {@code custom}, and the format carries over from ODS as it is.
 *
 * <pre>
 * &#64;Format(
 *     value = "$source custom&lt;DynamicIndexList&gt;($sizes, $static_sizes) attr-dict",
 *     custom = DynamicIndexList.class)
 * </pre>
 *
 * <p>{@link DynamicIndexList} mixes integers and values, as in {@code [4, %n]}. {@link
 * ScalableIndexList} also lets entries be scalable, and {@link DimensionList} spells a shape.
 */
@NullMarked
package dev.opdef.core.directive;

import org.jspecify.annotations.NullMarked;
