package dev.opdef.language.upstream;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Successor;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.I1;
import dev.opdef.dsl.trait.Forwards;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IntegerType;
import java.util.List;
import java.util.Optional;

/** Ops of MLIR's {@code cf} dialect. */
public interface ControlFlow {
  /** Jumps between blocks. */
  @Dialect(name = "cf")
  interface CfOp extends Operation {}

  /** Stops the program unless a condition holds. */
  @Op(name = "assert")
  @Format("$arg `,` $msg attr-dict")
  interface AssertOp extends CfOp {
    /** The condition. */
    @Operand
    @I1
    Value<IntegerType> arg();

    /** What to say if it does not hold. */
    @Attr
    String msg();
  }

  /** Jumps to a block. */
  @Op(name = "br")
  @Pure
  @Terminator
  @Forwards(operands = "dest_operands", to = "dest")
  @Format("$dest (`(` $dest_operands^ `:` type($dest_operands) `)`)? attr-dict")
  interface BranchOp extends CfOp {
    /** The block's arguments. */
    @Operand
    List<Value<?>> destOperands();

    /** The block. */
    @Successor
    Block dest();
  }

  /** Jumps to one of two blocks. */
  @Op(name = "cond_br")
  @Pure
  @Terminator
  @Forwards(operands = "true_operands", to = "true_dest")
  @Forwards(operands = "false_operands", to = "false_dest")
  @Format(
      """
      $condition (`weights` `(` $branch_weights^ `)`)? `,`
      $true_dest (`(` $true_operands^ `:` type($true_operands) `)`)? `,`
      $false_dest (`(` $false_operands^ `:` type($false_operands) `)`)? attr-dict""")
  interface CondBranchOp extends CfOp {
    /** Decides which block is next. */
    @Operand
    @I1
    Value<IntegerType> condition();

    /** The first block's arguments. */
    @Operand
    List<Value<?>> trueOperands();

    /** The second block's arguments. */
    @Operand
    List<Value<?>> falseOperands();

    /** How likely each block is. */
    @Attr
    Optional<List<Integer>> branchWeights();

    /** Where to go if the condition holds. */
    @Successor
    Block trueDest();

    /** Where to go otherwise. */
    @Successor
    Block falseDest();

    @Verify
    default void hasOneWeightForEachBlock(Diagnostics out) {
      int weights = branchWeights().map(List::size).orElse(0);
      out.require(
          weights == 0 || weights == 2,
          "expects number of branch weights to match number of successors: %s vs 2",
          weights);
    }
  }
}
