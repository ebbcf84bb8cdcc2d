/**
 * Loops and choices whose bodies are regions, so that the control flow shows in the nesting.
 *
 * <p>A region hands values to the op around it through its terminator, most often a {@code
 * scf.yield}. They become the op's results, or the start of its next round.
 *
 * <p>In Java, {@link ScfOps} builds the ops, and takes a lambda for each region. {@link IfOp} and
 * {@link IndexSwitchOp} choose. {@link ForOp} and {@link WhileOp} repeat in order, and {@link
 * ParallelOp} and {@link ForallOp} in any order.
 */
@Dialect(name = "scf", standard = true, constants = ConstantOp.class)
@Specification(
    value = "https://mlir.llvm.org/docs/Dialects/SCFDialect/",
    opAnchor = "scf{lowercase}-scf{class}")
@NullMarked
package dev.opdef.standard.scf;

import dev.opdef.standard.arith.ConstantOp;

import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.Specification;
import org.jspecify.annotations.NullMarked;
