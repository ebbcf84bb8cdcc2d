/**
 * The functions of a mathematical library: powers, logarithms, angles, rounding and the counting of
 * bits.
 *
 * <p>Each op also works on vectors and tensors, element by element. Angles are in radians.
 *
 * <p>In Java, {@link MathOps} builds the ops. They belong to the families of {@link
 * dev.opdef.standard.arith}: most are a {@link dev.opdef.standard.arith.FloatUnaryOp}.
 */
@Dialect(name = "math", standard = true, constants = ConstantOp.class)
@Specification(
    value = "https://mlir.llvm.org/docs/Dialects/MathOps/",
    opAnchor = "math{lowercase}-math{class}")
@NullMarked
package dev.opdef.standard.math;

import dev.opdef.standard.arith.ConstantOp;

import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.Specification;
import org.jspecify.annotations.NullMarked;
