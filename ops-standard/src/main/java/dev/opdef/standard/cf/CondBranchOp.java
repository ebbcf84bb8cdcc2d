package dev.opdef.standard.cf;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Successor;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.I1;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.trait.Forwards;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Flow;
import dev.opdef.ir.rewrite.Rewriter;
import dev.opdef.standard.arith.ArithMembers;
import dev.opdef.standard.arith.ArithOps;
import dev.opdef.standard.internal.arith.Selections;
import dev.opdef.standard.internal.cf.Jump;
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
    caption = "With weights and arguments.",
    value =
        """
        func.func @pick(%c: i1, %a: i32, %b: i32) -> i32 {
          cf.cond_br %c weights([9, 1]), ^done(%a : i32), ^done(%b : i32)
        ^done(%r: i32):
          return %r : i32
        }""",
    given = {"false", "1", "2"},
    gives = "2")
@Example(
    caption = "Without either.",
    value =
        """
        func.func @check(%ok: i1) {
          cf.cond_br %ok, ^fine, ^broken
        ^fine:
          return
        ^broken:
          ub.unreachable
        }""")
public interface CondBranchOp extends Operation {
  /** Which of the two blocks runs next. */
  @Operand
  @I1
  Value<?> condition();

  /** Where to go if the condition holds. */
  @Successor
  Block trueDest();

  /** A value for each argument of {@code true_dest}. */
  @Operand
  List<Value<?>> trueDestOperands();

  /** Where to go otherwise. */
  @Successor
  Block falseDest();

  /** A value for each argument of {@code false_dest}. */
  @Operand
  List<Value<?>> falseDestOperands();

  /** How often each way is taken, in proportion to the other. */
  @Attr
  Optional<List<Integer>> branchWeights();

  /** {@code branch_weights} is empty, or has two numbers that are not both zero. */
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

  /** A known condition picks its block. */
  @Rewrite
  @Example(
      value =
          """
            func.func @f(%a: i8, %b: i8) -> i8 {
              %true = arith.constant true
              cf.cond_br %true, ^yes, ^no
            ^yes:
              return %a : i8
            ^no:
              return %b : i8
            }""",
      becomes =
          """
            func.func @f(%a: i8, %b: i8) -> i8 {
              cf.br ^yes
            ^yes:
              return %a : i8
            }""")
  default BranchOp ofConstant(@From("condition") boolean holds, CfOps cf) {
    return holds ? cf.br(trueDest(), trueDestOperands()) : cf.br(falseDest(), falseDestOperands());
  }

  /** If both ways lead to one block, only its arguments are chosen. */
  @Rewrite
  @Example(
      value =
          """
            func.func @f(%c: i1, %a: i8, %b: i8) -> i8 {
              cf.cond_br %c, ^done(%a : i8), ^done(%b : i8)
            ^done(%r: i8):
              return %r : i8
            }""",
      becomes =
          """
            func.func @f(%c: i1, %a: i8, %b: i8) -> i8 {
              %s = arith.select %c, %a, %b : i8
              cf.br ^done(%s : i8)
            ^done(%r: i8):
              return %r : i8
            }""")
  default Optional<BranchOp> toOneBlock(Rewriter rewriter, CfOps cf, ArithOps arith) {
    if (trueDest() != falseDest() || !rewriter.mayBuild(ArithMembers.selectDefinition())) {
      return Optional.empty();
    }
    return Optional.of(
        cf.br(
            trueDest(),
            Selections.between(condition(), trueDestOperands(), falseDestOperands(), arith)));
  }

  /** Blocks that only jump on are passed over. */
  @Rewrite
  @Example(
      value =
          """
            func.func @f(%c: i1, %a: i8, %b: i8) -> i8 {
              cf.cond_br %c, ^pass, ^no
            ^pass:
              cf.br ^yes
            ^yes:
              return %a : i8
            ^no:
              return %b : i8
            }""",
      becomes =
          """
            func.func @f(%c: i1, %a: i8, %b: i8) -> i8 {
              cf.cond_br %c, ^yes, ^no
            ^yes:
              return %a : i8
            ^no:
              return %b : i8
            }""")
  default void pastEmptyBlocks() {
    Jump yes = new Jump(trueDest(), trueDestOperands()).shortened();
    Jump no = new Jump(falseDest(), falseDestOperands()).shortened();
    if (yes.target() != trueDest() || no.target() != falseDest()) {
      setSuccessor(0, yes.target());
      setSuccessor(1, no.target());
      CfSetters.setCondBrTrueDestOperands(this, yes.arguments());
      CfSetters.setCondBrFalseDestOperands(this, no.arguments());
    }
  }
}
