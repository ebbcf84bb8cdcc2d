package dev.opdef.spirv;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.eval.ConstantData;
import dev.opdef.spirv.internal.eval.PartData;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.spirv.type.ArrayType;
import dev.opdef.spirv.type.RuntimeArrayType;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gathers tensors for a graph's output that is an array. The other elements are not written. */
@Op(name = "ARM.GraphOutputElements")
@Specification(ExtensionPages.ARM_GRAPH)
@Anchor(":~:text=OpGraphSetOutputARM")
@BytecodeLayout({})
@InGraph
@Pure
@Format("$elements `at` $indices attr-dict `:` qualified(type($elements)) `->` type($array)")
@Example(
    value =
        """
    spirv.ARM.Graph @spread(%x: !spirv.arm.tensor<2xi8>) -> !spirv.array<2 x !spirv.arm.tensor<2xi8>> {
      %all = spirv.ARM.GraphOutputElements %x, %x at [0, 1]
          : !spirv.arm.tensor<2xi8>, !spirv.arm.tensor<2xi8> -> !spirv.array<2 x !spirv.arm.tensor<2xi8>>
      spirv.ARM.GraphOutputs %all : !spirv.array<2 x !spirv.arm.tensor<2xi8>>
    }""",
    given = "[1, 2]",
    gives = "[[1, 2], [1, 2]]")
public interface GraphOutputElementsOp extends AnyGraphOp {
  /** The tensors to write. */
  @Operand
  List<Value<ArmTensorType>> elements();

  /** Where each tensor goes. */
  @Attr
  List<Integer> indices();

  /** The array, which only {@code spirv.ARM.GraphOutputs} may use. */
  @Result
  Value<Type> array();

  /**
   * There is at least one tensor, and {@code indices} has a different index within the array for
   * each.
   *
   * <p>The result is an array whose elements have the tensors' type, and only {@code
   * spirv.ARM.GraphOutputs} uses it.
   */
  @Verify
  default void fillsAnOutput(Diagnostics out) {
    List<Integer> places = indices();
    out.require(
        !places.isEmpty()
            && places.size() == operandCount()
            && Set.copyOf(places).size() == places.size(),
        "needs at least one tensor, and a different index for each");
    for (int i = 0; i < places.size(); i++) {
      Type element = GraphTypes.element(array().type(), places.get(i), out);
      out.require(
          element.equals(operand(i).type()),
          "holds '%s', but is given '%s'",
          element,
          operand(i).type());
    }
    out.require(
        array().users().stream().allMatch(GraphOutputsOp.class::isInstance),
        "may be used only by 'spirv.ARM.GraphOutputs'");
  }

  /** Puts each tensor in its place. A runtime array ends with the last of them. */
  @Evaluate
  default Datum gather(List<Datum> elements, Evaluation run) {
    List<Integer> places = indices();
    Map<Integer, Datum> placed = new HashMap<>();
    for (int i = 0; i < places.size(); i++) {
      placed.put(places.get(i), elements.get(i));
    }
    Type whole =
        array().type() instanceof RuntimeArrayType open
            ? ArrayType.of(Collections.max(places) + 1L, open.elementType())
            : array().type();
    return PartData.with(ConstantData.at(this, run).undefined(whole), placed);
  }
}
