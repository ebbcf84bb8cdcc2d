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

/** Runs an operator whose meaning the application and the device have agreed on. */
@Op(name = "Call", opcode = 0)
@InGraph
@Format("`opcode` `=` $opcode `,` $parameters attr-dict `:` functional-type($parameters, $output)")
@Example(
    """
    %y = spirv.ExperimentalML.Call opcode = 7, %x
        : (!spirv.arm.tensor<4xf32>) -> !spirv.arm.tensor<4xf32>""")
public interface CallOp extends SpirvOp {
  /** The number of the operator. */
  @Attr
  @Literal
  int opcode();

  /** What it takes. */
  @Operand
  List<Value<Type>> parameters();

  /** What it gives; several tensors come as a struct. */
  @Result
  Value<Type> output();
}
