package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_CONTROLFLOW;

import dev.opdef.dsl.Body;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.EntryArguments;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.BoolTensor;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.internal.Graphs;
import dev.opdef.tosa.internal.kernel.Subgraphs;
import dev.opdef.tosa.internal.syntax.IfSyntax;
import dev.opdef.tosa.internal.upgrade.BranchForms;
import java.util.List;

/**
 * Runs one of two graphs, by a condition.
 *
 * <p>The graph gets the inputs as its arguments, and what it yields becomes the results.
 */
@Op(name = "cond_if")
@Order("condition")
@Syntax(IfSyntax.class)
@Formerly({BranchForms.BareCondition.class, BranchForms.CapturedInputs.class})
@Supports(extensions = EXT_CONTROLFLOW)
@Describe(member = "input_list", as = "The tensors that the chosen region gets as its arguments.")
@Describe(member = "output_list", as = "What that region yields.")
@Example(
    caption =
        "With inputs, as strict validation wants it. Each block declares its own" + " arguments.",
    value =
        """
        %y = tosa.cond_if %flag (%a = %x) : tensor<i1> (tensor<3xf32>) -> tensor<3xf32> {
        ^bb0(%a: tensor<3xf32>):
          %b = tosa.abs %a : (tensor<3xf32>) -> tensor<3xf32>
          tosa.yield %b : tensor<3xf32>
        } else {
        ^bb0(%a: tensor<3xf32>):
          tosa.yield %a : tensor<3xf32>
        }""",
    given = {"true", "[-1.0, 2.0, -3.0]"},
    gives = "[1.0, 2.0, 3.0]")
@Example(
    caption = "Without inputs, and with two results. The regions use values from outside.",
    value =
        """
        %y:2 = tosa.cond_if %flag : tensor<i1> -> (tensor<i32>, tensor<i32>) {
          tosa.yield %a, %b : tensor<i32>, tensor<i32>
        } else {
          tosa.yield %b, %a : tensor<i32>, tensor<i32>
        }""",
    given = {"false", "1", "2"},
    gives = {"2", "1"})
public interface IfOp extends ControlFlowOp {
  /** One {@code i1}, in a tensor of rank 0 or with sizes of 1. */
  @Operand
  @BoolTensor
  Value<TensorType> condition();

  /** What runs if the condition is true. */
  @Body(minBlocks = 1, maxBlocks = 1)
  Region thenGraph();

  /** What runs if it is false. */
  @Body(minBlocks = 1, maxBlocks = 1)
  Region elseGraph();

  /** Returns the types of each graph's arguments. */
  @EntryArguments({"then_graph", "else_graph"})
  default List<Type> graphArguments() {
    return Values.typesOf(inputList());
  }

  /**
   * Each region has one argument for each tensor of {@code input_list}, and ends in a {@code
   * tosa.yield} of one value for each result. Their element types and their known sizes agree.
   *
   * <p>{@code condition} has one element.
   */
  @Verify(afterRegions = true)
  default void verifyGraphs(Diagnostics out) {
    verifyGraph("then_graph", thenGraph(), out);
    verifyGraph("else_graph", elseGraph(), out);
    Graphs.requireCondition("the condition", condition().type(), out);
  }

  private void verifyGraph(String name, Region graph, Diagnostics out) {
    Graphs.requireMatch(
        "arguments of '" + name + "'",
        graph.entry().argumentTypes(),
        "inputs",
        graphArguments(),
        out);
    Graphs.requireMatch(
        "values that '" + name + "' yields",
        Graphs.yielded(name, graph, out),
        "results",
        Values.typesOf(results()),
        out);
  }

  /** Only the graph that is chosen runs. */
  @Evaluate
  default List<Datum> choose(Tensor condition, List<Tensor> inputs, Evaluation run) {
    return Subgraphs.run(Subgraphs.holds(condition) ? thenGraph() : elseGraph(), inputs, run);
  }
}
