package dev.opdef.spirv;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Flow;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.internal.ExtensionPages;
import java.util.List;

/** Ends a graph, and names what it gives. */
@Op(name = "ARM.GraphOutputs")
@Specification(ExtensionPages.ARM_GRAPH)
@Anchor(":~:text=OpGraphSetOutputARM")
@InGraph
@Pure
@Terminator
@Format("$value attr-dict `:` type($value)")
@Example(
    value =
        """
    spirv.ARM.Graph @twice(%x: !spirv.arm.tensor<4xf32>) -> (!spirv.arm.tensor<4xf32>, !spirv.arm.tensor<4xf32>) {
      spirv.ARM.GraphOutputs %x, %x : !spirv.arm.tensor<4xf32>, !spirv.arm.tensor<4xf32>
    }""",
    given = "[1.0, 2.0, 3.0, 4.0]",
    gives = {"[1.0, 2.0, 3.0, 4.0]", "[1.0, 2.0, 3.0, 4.0]"})
public interface GraphOutputsOp extends AnyGraphOp {
  /** One tensor, or array of them, for each of the graph's results. */
  @Operand
  List<Value<Type>> value();

  /** There is one value for each of the graph's results, of that result's type. */
  @Verify
  default void matchesGraph(Diagnostics out) {
    GraphOp graph = enclosing(GraphOp.class).orElseThrow();
    List<Type> declared = graph.functionType().results();
    out.require(
        declared.size() == operandCount(),
        "has %s operands, but enclosing spirv.ARM.Graph (@%s) returns %s",
        operandCount(),
        graph.symName(),
        declared.size());
    for (int i = 0; i < declared.size(); i++) {
      out.require(
          declared.get(i).equals(operand(i).type()),
          "type of return operand %s ('%s') doesn't match spirv.ARM.Graph result type ('%s')",
          i,
          operand(i).type(),
          declared.get(i));
    }
  }

  @Evaluate
  static Flow leave(List<Datum> value) {
    return Flow.exit(value);
  }
}
