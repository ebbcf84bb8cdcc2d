/**
 * The constraints, traits and attribute kinds that the TOSA instructions are declared with.
 *
 * <p>{@link Elements} names the classes of element types, and {@link SupportedRank} the ranks of a
 * tensor that has no fixed one. Among attributes, a {@link Scalar} is one number, and a {@link
 * TensorList} a list that a binary holds as a tensor.
 *
 * <p>{@link PairsElements} relates the two inputs of an elementwise op, and each {@link
 * Combination} is a row of the table of element types that go together.
 */
@NullMarked
package dev.opdef.tosa.spirv.rule;

import org.jspecify.annotations.NullMarked;
