/**
 * The constraints and traits that SPIR-V's instructions are declared with, for other ops to use
 * too.
 *
 * <p>{@link SpirvBool}, {@link SpirvInteger} and {@link SpirvFloat} accept the scalars that SPIR-V
 * has, and {@link Int32}, {@link Float32} and their like one width. Most instructions also take
 * vectors: {@link FloatOrVector} and {@link IntegerOrVector} are the usual cases of {@link
 * ScalarOrVectorOf}. {@link PointerTo} looks behind a pointer.
 *
 * <p>Many instructions let integers differ in signedness, so {@link SameTypeUpToSign} and {@link
 * MatchUpToSign} stand in for the standard traits. {@link MatchesPointee} and {@link
 * MemoryOperands} serve accesses to memory; {@link ImageDim}, {@link SamplerUse} and {@link
 * AllowsImageOperands} serve images.
 */
@NullMarked
package dev.opdef.spirv.constraint;

import org.jspecify.annotations.NullMarked;
