package dev.opdef.tosa.internal.upgrade;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Retired;
import dev.opdef.ir.Block;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OperandRef;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.upgrade.EarlierOp;
import dev.opdef.ir.upgrade.Upgrade;
import dev.opdef.tosa.TosaOps;
import dev.opdef.tosa.YieldOp;
import dev.opdef.tosa.internal.syntax.IfSyntax;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How {@code tosa.cond_if} once dealt with its inputs. */
public final class BranchForms {
  private BranchForms() {}

  /**
   * Until LLVM 21 the syntax had neither inputs nor the condition's type, and left out an empty
   * {@code tosa.yield}.
   */
  @Retired
  @Example(
      value =
          """
      func.func @pick(%flag: tensor<i1>, %x: tensor<2xf32>) -> tensor<2xf32> {
        %y = tosa.cond_if %flag -> (tensor<2xf32>) {
          %a = tosa.abs %x : (tensor<2xf32>) -> tensor<2xf32>
          tosa.yield %a : tensor<2xf32>
        } else {
          tosa.yield %x : tensor<2xf32>
        }
        return %y : tensor<2xf32>
      }""",
      given = {"true", "[-1, 2]"},
      gives = "[1, 2]")
  public record BareCondition() implements Upgrade {
    /** Reads <code>%c -> (types) {...} else {...}</code>. */
    public static boolean parse(OpParser parser, OperationState state) {
      OperandRef condition = parser.operand();
      if (!parser.at("->") && !parser.at("{")) {
        return false;
      }
      state.addOperand(parser.resolve(condition, TensorType.of(IntegerType.I1)));
      IfSyntax.parseBranches(parser, state);
      return true;
    }

    @Override
    public void upgrade(EarlierOp op) {
      for (Region graph : op.regions()) {
        Block block = graph.isEmpty() ? graph.addBlock() : graph.entry();
        if (block.lastOp().filter(YieldOp.class::isInstance).isEmpty()) {
          new TosaOps(Builder.atEndOf(block).at(op.location())).yield_();
        }
      }
    }
  }

  /** Until LLVM 20 a branch did not have to take the inputs as arguments. */
  @Retired
  @Example(
      """
      %y = "tosa.cond_if"(%flag, %a, %b) ({
        "tosa.yield"(%a) : (tensor<2xf32>) -> ()
      }, {
        "tosa.yield"(%b) : (tensor<2xf32>) -> ()
      }) : (tensor<i1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>""")
  public record CapturedInputs() implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      List<Value<?>> inputs = op.operands().stream().skip(1).toList();
      for (Region graph : op.regions()) {
        if (!graph.isEmpty() && graph.entry().arguments().isEmpty()) {
          pass(inputs, graph.entry(), op.location());
        }
      }
    }

    private static void pass(List<Value<?>> inputs, Block block, Location location) {
      Map<Value<?>, Value<?>> arguments = new HashMap<>();
      inputs.forEach(
          input -> arguments.putIfAbsent(input, block.addArgument(input.type(), location)));
      block.forEach(top -> top.walk(user -> redirect(user, arguments)));
    }

    private static void redirect(Operation user, Map<Value<?>, Value<?>> arguments) {
      for (int i = 0; i < user.operandCount(); i++) {
        user.setOperand(i, arguments.getOrDefault(user.operand(i), user.operand(i)));
      }
    }
  }
}
