/**
 * Constants, specialization constants, and the attributes that hold their values.
 *
 * <p>A {@link ConstantOp} stands where its value is used; the writer gathers equal ones at the top
 * of the binary. Its value is a builtin attribute where one can hold it, and otherwise a {@link
 * ConstantAttribute}, such as {@link NullAttribute}.
 *
 * <p>A specialization constant is settled only when a pipeline is built, and is a symbol of the
 * module, a {@link ConstantSymbolOp}. It is a scalar {@link SpecConstantOp}, a {@link
 * SpecConstantCompositeOp}, or a {@link SpecConstantExpressionOp} that computes on others.
 *
 * <p>A function gets its value from a {@link ReferenceOfOp}, and computes on it in a {@link
 * SpecConstantOperationOp}. An op that {@link TakesSpecConstants} may name one in an attribute.
 */
@NullMarked
package dev.opdef.spirv.constant;

import org.jspecify.annotations.NullMarked;
