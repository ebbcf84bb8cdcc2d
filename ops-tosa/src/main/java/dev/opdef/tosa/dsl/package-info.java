/**
 * The constraints and traits with which tosa's ops are declared.
 *
 * <p>The constraints say what is valid IR on any target. {@link Conformant} is the root of those on
 * tensors, such as {@link NumberTensor}, {@link Tensor4D} and {@link ScalarTensor}. {@link
 * ZeroPoint} ties a zero point to its tensor.
 *
 * <p>The other traits are for validation against a target. Each {@link Supports} is a row of the
 * op's table of types, and {@link Column} says which members stand in the column of a {@link Role}.
 * {@link SupportsFloats} and its like are rows that many ops share.
 *
 * <pre>{@code
 * @Op(name = "abs")
 * @Supports(type = I32, profiles = PRO_INT)
 * @SupportsFloats
 * public interface AbsOp extends UnaryOp {}
 * }</pre>
 *
 * <p>{@link Gated} asks more for one value of an attribute, {@link LevelCheck} holds members to a
 * limit of the level, and {@link CompileTimeConstant} asks for constant operands.
 */
@NullMarked
package dev.opdef.tosa.dsl;

import org.jspecify.annotations.NullMarked;
