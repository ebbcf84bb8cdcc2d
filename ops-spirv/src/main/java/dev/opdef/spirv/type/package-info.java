/**
 * The types of the spirv dialect. Scalars and vectors are the builtin ones.
 *
 * <p>Each is a {@link SpirvType}, and {@link SpirvTypes} has a factory for it. A {@link
 * CompositeType} has parts, as an {@link ArrayType}, a {@link MatrixType}, a {@link StructType} and
 * an {@link ArmTensorType} do. A {@link PointerType} leads to a value in a storage class. Resources
 * are an {@link ImageType}, a {@link SampledImageType} or a {@link HandleType}.
 *
 * <p>Layout is part of a type: it carries its {@link TypeDecorations}, and a {@link StructMember}
 * its offset.
 *
 * <pre>{@code
 * TypeDecorations none = TypeDecorations.NONE;
 * Type floats = SpirvTypes.rtarray(FloatType.F32, none.with(Decoration.ARRAY_STRIDE, 4));
 * StructMember values = StructMember.of("values", floats, 0);
 * StructType buffer = StructType.of("Data", List.of(values), none.with(Decoration.BLOCK));
 * }</pre>
 *
 * <p>A size that a specialization constant may give is an {@link Extent}, and any other such
 * parameter is {@link Specializable}. A struct that points to itself does so through {@link
 * StructType#reference}.
 */
@NullMarked
package dev.opdef.spirv.type;

import dev.opdef.spirv.SpirvTypes;
import org.jspecify.annotations.NullMarked;
