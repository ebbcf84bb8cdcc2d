package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_CONTROLFLOW;

import dev.opdef.dsl.Body;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.EntryArguments;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.Region;
import dev.opdef.ir.Values;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.internal.Graphs;
import dev.opdef.tosa.internal.kernel.Subgraphs;
import dev.opdef.tosa.internal.syntax.WhileSyntax;
import java.util.List;

/**
 * Runs a graph over and over while a condition holds.
 *
 * <p>The inputs are the first state. Each round replaces the state with what the body yields, and
 * the last state becomes the results.
 */
@Op(name = "while_loop")
@Syntax(WhileSyntax.class)
@Supports(extensions = EXT_CONTROLFLOW)
@Describe(member = "input_list", as = "The first state.")
@Describe(member = "output_list", as = "The last state.")
@Example(
    caption = "The condition uses a value from outside.",
    value =
        """
        %y = tosa.while_loop (%a = %x) : (tensor<i32>) -> tensor<i32> {
          %more = tosa.greater %limit, %a : (tensor<i32>, tensor<i32>) -> tensor<i1>
          tosa.yield %more : tensor<i1>
        } do {
        ^bb0(%a: tensor<i32>):
          %twice = tosa.add %a, %a : (tensor<i32>, tensor<i32>) -> tensor<i32>
          tosa.yield %twice : tensor<i32>
        }""",
    given = {"3", "20"},
    gives = "24")
@Example(
    caption = "With all that it uses in the state, as strict validation wants it.",
    value =
        """
        %y:2 = tosa.while_loop (%a = %x, %n = %limit) : (tensor<i32>, tensor<i32>)
            -> (tensor<i32>, tensor<i32>) {
          %more = tosa.greater %n, %a : (tensor<i32>, tensor<i32>) -> tensor<i1>
          tosa.yield %more : tensor<i1>
        } do {
        ^bb0(%a: tensor<i32>, %n: tensor<i32>):
          %twice = tosa.add %a, %a : (tensor<i32>, tensor<i32>) -> tensor<i32>
          tosa.yield %twice, %n : tensor<i32>, tensor<i32>
        }""",
    given = {"3", "20"},
    gives = {"24", "20"})
public interface WhileOp extends ControlFlowOp {
  /** Takes the state, and yields whether to go on. It runs first, so the body may never run. */
  @Body(minBlocks = 1, maxBlocks = 1)
  Region condGraph();

  /** Takes the state, and yields the next one. */
  @Body(minBlocks = 1, maxBlocks = 1)
  Region bodyGraph();

  /** Returns the types of the state, which each graph takes and the builder gives the results. */
  @Infer(verified = false)
  @EntryArguments({"cond_graph", "body_graph"})
  default List<Type> stateTypes() {
    return Values.typesOf(inputList());
  }

  /**
   * The arguments of both regions, the values that {@code body_graph} yields and the results each
   * match {@code input_list}: in number, in element types and in known sizes.
   *
   * <p>{@code cond_graph} yields one tensor of one {@code i1}.
   */
  @Verify(afterRegions = true)
  default void verifyGraphs(Diagnostics out) {
    List<Type> state = stateTypes();
    Graphs.requireMatch("results", Values.typesOf(results()), "inputs", state, out);
    Graphs.requireMatch(
        "arguments of 'cond_graph'", condGraph().entry().argumentTypes(), "inputs", state, out);
    Graphs.requireMatch(
        "arguments of 'body_graph'", bodyGraph().entry().argumentTypes(), "inputs", state, out);
    Graphs.requireMatch(
        "values that 'body_graph' yields",
        Graphs.yielded("body_graph", bodyGraph(), out),
        "inputs",
        state,
        out);
    List<Type> condition = Graphs.yielded("cond_graph", condGraph(), out);
    out.require(
        condition.size() == 1,
        "needs 'cond_graph' to yield one value, but got %s",
        condition.size());
    Graphs.requireCondition("what 'cond_graph' yields", condition.get(0), out);
  }

  /** The condition is asked first, so the body may never run. */
  @Evaluate
  default List<Datum> loop(List<Tensor> inputs, Evaluation run) {
    List<Datum> state = List.copyOf(inputs);
    while (Subgraphs.holds(Subgraphs.run(condGraph(), state, run).get(0))) {
      state = Subgraphs.run(bodyGraph(), state, run);
    }
    return state;
  }
}
