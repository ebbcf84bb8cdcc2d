package dev.opdef.tosa.spirv.ml;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Literal;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.InGraph;
import dev.opdef.spirv.SpirvOp;
import java.util.List;

/**
 * Runs an operator whose meaning the application and the device have agreed on.
 *
 * <p>It stands for an operator that TOSA lacks, in a graph among {@code spirv.Tosa} instructions.
 * Nothing checks its operands or its result, and {@code opdef run} does not run it.
 */
@Op(name = "Call", opcode = 0)
@InGraph
@Format("`opcode` `=` $opcode `,` $parameters attr-dict `:` functional-type($parameters, $output)")
@Example(
    """
    %y = spirv.ExperimentalML.Call opcode = 7, %x
        : (!spirv.arm.tensor<4xf32>) -> !spirv.arm.tensor<4xf32>""")
@Example(
    caption = "Two inputs, and two results in a struct.",
    value =
        """
        %y = spirv.ExperimentalML.Call opcode = 12, %a, %b
            : (!spirv.arm.tensor<4xi8>, !spirv.arm.tensor<1xi32>)
            -> !spirv.struct<(!spirv.arm.tensor<2xi8>, !spirv.arm.tensor<2xi32>)>""")
public interface CallOp extends SpirvOp {
  /** The number by which the device knows the operator. In a binary it is a literal word. */
  @Attr
  @Literal
  int opcode();

  /** The values that the operator takes, in its own order. There may be none. */
  @Operand
  List<Value<Type>> parameters();

  /** What the operator gives: a tensor, or a struct of several. */
  @Result
  Value<Type> output();
}
