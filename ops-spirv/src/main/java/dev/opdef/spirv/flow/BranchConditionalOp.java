package dev.opdef.spirv.flow;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Storage;
import dev.opdef.dsl.Successor;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.I1;
import dev.opdef.dsl.trait.Forwards;
import dev.opdef.ir.Block;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Flow;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.internal.syntax.WordsKind;
import dev.opdef.spirv.type.AnySpirvType;
import java.util.List;
import java.util.Optional;

/** Goes on in one of two blocks. */
@Op(name = "BranchConditional")
@Forwards(operands = "true_arguments", to = "true_target")
@Forwards(operands = "false_arguments", to = "false_target")
@Format(
    """
    $condition ($branch_weights^)?
    `,` $true_target (`(` $true_arguments^ `:` type($true_arguments) `)`)?
    `,` $false_target (`(` $false_arguments^ `:` type($false_arguments) `)`)? attr-dict""")
@Example(
    caption = "With weights: the second way is nine times as likely.",
    value =
        """
        spirv.func @discard(%hidden: i1) "None" {
          spirv.BranchConditional %hidden [1, 9], ^drop, ^keep
        ^drop:
          spirv.Kill
        ^keep:
          spirv.Return
        }""")
@Example(
    value =
        """
      spirv.func @pick(%first: i1, %x: i32, %y: i32) -> i32 "None" {
        spirv.BranchConditional %first, ^left, ^right
      ^left:
        spirv.ReturnValue %x : i32
      ^right:
        spirv.ReturnValue %y : i32
      }""",
    given = {"false", "1", "2"},
    gives = "2")
@Example(
    caption = "With arguments for the blocks.",
    value =
        """
        spirv.func @pick(%first: i1, %x: i32, %y: i32) -> i32 "None" {
          spirv.BranchConditional %first, ^done(%x : i32), ^other(%y : i32)
        ^other(%z: i32):
          spirv.Branch ^done(%z : i32)
        ^done(%picked: i32):
          spirv.ReturnValue %picked : i32
        }""")
public interface BranchConditionalOp extends BranchingOp {
  /** Which of the two blocks runs next. */
  @Operand
  @I1
  Value<IntegerType> condition();

  /** A value for each argument of {@code true_target}. */
  @Operand
  @AnySpirvType
  List<Value<Type>> trueArguments();

  /** A value for each argument of {@code false_target}. */
  @Operand
  @AnySpirvType
  List<Value<Type>> falseArguments();

  /** How likely each way is, as a ratio. */
  @Attr
  @Storage(value = WordsKind.class, startsWith = "[")
  Optional<List<Integer>> branchWeights();

  /** Where it goes if the condition holds. */
  @Successor
  Block trueTarget();

  /** Where it goes otherwise. */
  @Successor
  Block falseTarget();

  @Override
  default List<List<Value<Type>>> successorArguments() {
    return List.of(trueArguments(), falseArguments());
  }

  /** {@code branch_weights} has two numbers, which are not both zero. */
  @Verify
  default void weightsAreARatio(Diagnostics out) {
    List<Integer> weights = branchWeights().orElse(List.of(1, 1));
    out.require(weights.size() == 2, "must have exactly two branch weights");
    out.require(!weights.equals(List.of(0, 0)), "branch weights cannot both be zero");
  }

  /** Jumps as the condition says. */
  @Evaluate
  default Flow jump(boolean condition, List<Datum> ifTrue, List<Datum> ifFalse) {
    return condition ? Flow.jump(trueTarget(), ifTrue) : Flow.jump(falseTarget(), ifFalse);
  }
}
