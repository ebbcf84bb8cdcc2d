/**
 * Makes, takes apart and reshapes tensors, whatever their elements are.
 *
 * <p>A tensor is a value, so no op changes one: an op that inserts gives a new tensor.
 *
 * <p>In Java, {@link TensorOps} builds the ops. One that mixes numbers and operands in its lists
 * also has a method {@code create}, which takes them together.
 */
@Dialect(name = "tensor", standard = true, constants = ConstantOp.class)
@Specification(
    value = "https://mlir.llvm.org/docs/Dialects/TensorOps/",
    opAnchor = "tensor{lowercase}-tensor{class}")
@NullMarked
package dev.opdef.standard.tensor;

import dev.opdef.standard.arith.ConstantOp;

import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.Specification;
import org.jspecify.annotations.NullMarked;
