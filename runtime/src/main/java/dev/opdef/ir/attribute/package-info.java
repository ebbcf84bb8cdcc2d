/**
 * MLIR's builtin attributes, and the interfaces that a dialect's attributes implement.
 *
 * <p>An {@link Attribute} is a constant that an op carries. It is immutable and needs no context.
 * An op's accessors turn most attributes into plain Java values, so these classes are needed mainly
 * for tensor data, and by code that works on any op.
 *
 * <p>Single values are {@link IntegerAttribute}, {@link FloatAttribute}, {@link StringAttribute},
 * {@link TypeAttribute}, {@link SymbolRefAttribute} and {@link UnitAttribute}. {@link
 * ArrayAttribute} and {@link DictionaryAttribute} hold other attributes, and {@link
 * DenseArrayAttribute} a list of plain numbers.
 *
 * <p>The contents of a tensor are an {@link ElementsAttribute}, most often a {@link
 * DenseElementsAttribute}, which keeps them packed:
 *
 * <pre>{@code
 * DenseElementsAttribute bias =
 *     DenseElementsAttribute.ofFloats(TensorType.of(FloatType.F32, 2), 0.5f, -1f);
 * double second = bias.doubleAt(1);
 * FloatBuffer stored = bias.asFloatBuffer(); // no copy; one element if all are equal
 * }</pre>
 *
 * <p>A {@link DenseResourceAttribute} names a {@link ResourceBlob} at the end of the file instead.
 * The layout of a memref is a {@link StridedLayoutAttribute} or an {@link AffineMapAttribute}.
 *
 * <p>A declared attribute is a {@link DialectAttribute} through its generated class. An {@link
 * OpaqueAttribute} keeps the text of one whose dialect is not loaded.
 */
@NullMarked
package dev.opdef.ir.attribute;

import org.jspecify.annotations.NullMarked;
