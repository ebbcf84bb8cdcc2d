package dev.opdef.spirv;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.eval.PartData;
import dev.opdef.spirv.type.ArmTensorType;

/** One tensor of a graph's input that is an array of tensors. */
@Op(name = "ARM.GraphInputElement")
@Specification(ExtensionPages.ARM_GRAPH)
@Anchor(":~:text=OpGraphInputARM")
@BytecodeLayout({})
@InGraph
@Pure
@Format("$array `[` $index `]` attr-dict `:` type($array)")
@Example(
    """
    spirv.ARM.Graph @second(%all: !spirv.array<4 x !spirv.arm.tensor<8xi8>>) -> !spirv.arm.tensor<8xi8> {
      %x = spirv.ARM.GraphInputElement %all[1] : !spirv.array<4 x !spirv.arm.tensor<8xi8>>
      spirv.ARM.GraphOutputs %x : !spirv.arm.tensor<8xi8>
    }""")
@Example(
    value =
        """
      spirv.ARM.Graph @second(%all: !spirv.array<2 x !spirv.arm.tensor<2xi8>>) -> !spirv.arm.tensor<2xi8> {
        %x = spirv.ARM.GraphInputElement %all[1] : !spirv.array<2 x !spirv.arm.tensor<2xi8>>
        spirv.ARM.GraphOutputs %x : !spirv.arm.tensor<2xi8>
      }""",
    given = "[[1, 2], [3, 4]]",
    gives = "[3, 4]")
public interface GraphInputElementOp extends AnyGraphOp {
  /** An argument of the graph. */
  @Operand
  Value<Type> array();

  /** The number of the element, counted from 0. */
  @Attr
  int index();

  /** {@code array[index]}. */
  @Result
  Value<ArmTensorType> element();

  /**
   * {@code array} is an array of tensors that has the element {@code index}, and the result has the
   * type of its elements.
   */
  @Infer
  default Type elementType(Diagnostics out) {
    return GraphTypes.element(array().type(), index(), out);
  }

  /** {@code array} is an argument of the graph. */
  @Verify
  default void readsAnInput(Diagnostics out) {
    out.require(array().isArgument(), "must take an argument of the graph");
  }

  @Evaluate
  static Datum pick(Datum array, @Of("index") int index) {
    return PartData.get(array, index);
  }
}
