/**
 * MLIR's builtin types, and the interfaces that a dialect's types implement.
 *
 * <p>A {@link Type} is immutable and needs no context: compare types with {@code equals}, and get
 * their text from {@code toString}. The scalars are {@link IntegerType}, {@link FloatType}, {@link
 * IndexType} and {@link ComplexType}.
 *
 * <p>A {@link ShapedType} arranges elements in a {@link Shape}, whose sizes and rank may be
 * unknown. The builtin ones are {@link TensorType}, {@link VectorType} and {@link MemRefType}.
 *
 * <pre>{@code
 * TensorType batch = TensorType.of(FloatType.F32, Shape.DYNAMIC, 8); // tensor<?x8xf32>
 * TensorType four = batch.withShape(batch.shape().refine(Shape.of(4, 8)));
 * }</pre>
 *
 * <p>{@link FunctionType} and {@link TupleType} hold other types. An {@link OpaqueType} keeps the
 * text of a type whose dialect is not loaded.
 *
 * <p>A declared type is a {@link DialectType} through its generated class. Its interface may also
 * extend {@link ShapedType}, so that constraints on shapes apply to it, or {@link
 * DenseElementType}, so that constants can hold its values.
 */
@NullMarked
package dev.opdef.ir.type;

import org.jspecify.annotations.NullMarked;
