package dev.opdef.spirv;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.Written;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Bindable;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.syntax.FunctionText;
import dev.opdef.spirv.type.ArmTensorType;

/**
 * A tensor, such as weights, that the client supplies when it builds the pipeline. The spelling
 * {@code id = 0} is read too.
 */
@Op(name = "ARM.GraphConstant")
@Specification(ExtensionPages.ARM_GRAPH)
@InGraph
@Syntax(FunctionText.OfGraphConstant.class)
@Example(
    caption = "The graph holds only the id, so it cannot be evaluated without the client's data.",
    value =
        """
    spirv.ARM.Graph @weights() -> !spirv.arm.tensor<16xi8> {
      %w = spirv.ARM.GraphConstant {graph_constant_id = 0 : i32} : !spirv.arm.tensor<16xi8>
      spirv.ARM.GraphOutputs %w : !spirv.arm.tensor<16xi8>
    }""",
    gives = "undefined")
@Example(
    caption = "The other spelling.",
    value =
        """
        spirv.ARM.Graph @bias() -> !spirv.arm.tensor<16xi32> {
          %b = spirv.ARM.GraphConstant id = 1 : !spirv.arm.tensor<16xi32>
          spirv.ARM.GraphOutputs %b : !spirv.arm.tensor<16xi32>
        }""")
@Written({
  "{graph_constant_id = $graph_constant_id : i32} : type($output)",
  "id = $graph_constant_id attr-dict : type($output)"
})
public interface GraphConstantOp extends AnyGraphOp, GlobalValueOp, Bindable {
  /** The number by which the client knows it. */
  @Attr
  int graphConstantId();

  /** The tensor that the client gives for that number. */
  @Result
  Value<ArmTensorType> output();

  @Override
  default String boundName() {
    return Integer.toUnsignedString(graphConstantId());
  }

  @Override
  default Type boundType() {
    return output().type();
  }

  /** Gives the tensor that is bound to its number. The module has none. */
  @Evaluate
  default Datum datum(Evaluation run) {
    return run.bound(this)
        .orElseThrow(
            () ->
                Undefined.because(
                    "the client supplies its data; bind a tensor to the name %1$s, as 'opdef run"
                        + " --bind %1$s=FILE.npy' does, or '--bind FOLDER' for all",
                    boundName()));
  }
}
