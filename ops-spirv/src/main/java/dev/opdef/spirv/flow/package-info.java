/**
 * Branches, structured control flow, calls and the ends of functions.
 *
 * <p>A block ends in a {@link BranchingOp}, which is a {@link BranchOp}, {@link
 * BranchConditionalOp} or {@link SwitchOp}, or in an {@link ExitOp}. The arguments of blocks are
 * the binary's phis.
 *
 * <p>A structured construct is an op whose region holds its blocks: a {@link SelectionOp} or a
 * {@link LoopOp}, left through a {@link MergeOp}. One that no region can hold stays flat, with a
 * {@link FlatMergeOp} before its header's branch and a {@link LabelOp} in each block that this
 * names.
 *
 * <p>A {@link FunctionCallOp} calls a function by its name.
 */
@NullMarked
package dev.opdef.spirv.flow;

import org.jspecify.annotations.NullMarked;
