package dev.opdef.standard.cf;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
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
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Flow;
import java.util.List;
import java.util.Optional;

/** Jumps to one of two blocks. They may be the same block, with different arguments. */
@Op(name = "cond_br")
@Pure
@Terminator
@Forwards(operands = "true_dest_operands", to = "true_dest")
@Forwards(operands = "false_dest_operands", to = "false_dest")
@Format(
    """
    $condition (`weights` `(` $branch_weights^ `)`)? `,`
    $true_dest (`(` $true_dest_operands^ `:` type($true_dest_operands) `)`)? `,`
    $false_dest (`(` $false_dest_operands^ `:` type($false_dest_operands) `)`)? attr-dict""")
@Example(
    value =
        """
    func.func @pick(%c: i1, %a: i32, %b: i32) -> i32 {
      cf.cond_br %c weights([9, 1]), ^done(%a : i32), ^done(%b : i32)
    ^done(%r: i32):
      return %r : i32
    }""",
    given = {"false", "1", "2"},
    gives = "2")
public interface CondBranchOp extends Operation {
  /** What decides. */
  @Operand
  @I1
  Value<?> condition();

  /** Where to go if the condition holds. */
  @Successor
  Block trueDest();

  /** The arguments of that block. */
  @Operand
  List<Value<?>> trueDestOperands();

  /** Where to go otherwise. */
  @Successor
  Block falseDest();

  /** The arguments of that block. */
  @Operand
  List<Value<?>> falseDestOperands();

  /** How often each way is taken, in proportion to the other. */
  @Attr
  Optional<List<Integer>> branchWeights();

  /** If there are weights, each way has one, and not both are zero. */
  @Verify
  default void weighsBothWays(Diagnostics out) {
    List<Integer> weights = branchWeights().orElse(List.of());
    out.require(
        weights.isEmpty() || weights.size() == 2,
        "expects number of branch weights to match number of successors: %s vs 2",
        weights.size());
    out.require(!weights.equals(List.of(0, 0)), "branch weights cannot all be zero");
  }

  @Evaluate
  default Flow jump(boolean holds, List<Datum> ifTrue, List<Datum> ifFalse) {
    return holds ? Flow.jump(trueDest(), ifTrue) : Flow.jump(falseDest(), ifFalse);
  }
}
