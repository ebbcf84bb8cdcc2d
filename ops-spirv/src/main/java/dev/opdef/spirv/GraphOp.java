package dev.opdef.spirv;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Written;
import dev.opdef.dsl.trait.SingleBlock;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.syntax.FunctionText;
import java.util.List;
import java.util.Optional;

/** A computation on whole tensors, with no control flow. */
@Op(name = "ARM.Graph")
@Specification(ExtensionPages.ARM_GRAPH)
@InModule
@SingleBlock
@Syntax(FunctionText.OfGraph.class)
@Example(
    """
    spirv.ARM.Graph @pass(%x: !spirv.arm.tensor<4xi8>) -> !spirv.arm.tensor<4xi8> {
      spirv.ARM.GraphOutputs %x : !spirv.arm.tensor<4xi8>
    }""")
@Written(
    """
    $sym_name(%argument: TYPE [{...}]?, ...) -> (TYPE [{...}]?, ...)
    [attributes {[entry_point = (true | false)]?, ...}]? $body""")
public interface GraphOp extends AnyGraphOp, FunctionLikeOp {
  /** Whether an entry point names it. The reader sets this, and the writer does not need it. */
  @Attr
  Optional<Boolean> entryPoint();

  /**
   * Each argument and each result is a {@code !spirv.arm.tensor} or an array of them, and there is
   * at least one result.
   */
  @Verify
  default void worksOnTensors(Diagnostics out) {
    out.require(!functionType().results().isEmpty(), "there should be at least one result");
    requireTensors(functionType().inputs(), "argument", out);
    requireTensors(functionType().results(), "result", out);
  }

  private static void requireTensors(List<Type> types, String noun, Diagnostics out) {
    for (int i = 0; i < types.size(); i++) {
      out.require(
          GraphTypes.isInterface(types.get(i)),
          "type of %s #%s must be a TensorArmType or an array of them, but got '%s'",
          noun,
          i,
          types.get(i));
    }
  }
}
