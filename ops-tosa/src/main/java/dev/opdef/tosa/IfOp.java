package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_CONTROLFLOW;

import dev.opdef.dsl.Body;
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
@Example(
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
public interface IfOp extends ControlFlowOp {
  /** One boolean. */
  @Operand
  @BoolTensor
  Value<TensorType> condition();

  /** What runs if the condition holds. */
  @Body(minBlocks = 1, maxBlocks = 1)
  Region thenGraph();

  /** What runs if it does not. */
  @Body(minBlocks = 1, maxBlocks = 1)
  Region elseGraph();

  /** Returns the types of each graph's arguments. */
  @EntryArguments({"then_graph", "else_graph"})
  default List<Type> graphArguments() {
    return Values.typesOf(inputList());
  }

  /** Checks the condition, and that both graphs take the inputs and yield the results. */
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
