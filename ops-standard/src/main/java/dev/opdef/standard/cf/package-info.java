/**
 * Jumps between the blocks of a region. A jump hands values to its target, as the arguments of that
 * block.
 *
 * <p>In Java, {@link CfOps} builds the ops: a {@link BranchOp} has one target, a {@link
 * CondBranchOp} two, and a {@link SwitchOp} any number.
 */
@Dialect(name = "cf", standard = true, constants = ConstantOp.class)
@Specification(
    value = "https://mlir.llvm.org/docs/Dialects/ControlFlowDialect/",
    opAnchor = "cf{lowercase}-cf{class}")
@NullMarked
package dev.opdef.standard.cf;

import dev.opdef.standard.arith.ConstantOp;

import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.Specification;
import org.jspecify.annotations.NullMarked;
