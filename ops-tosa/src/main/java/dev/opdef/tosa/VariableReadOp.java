package dev.opdef.tosa;

import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.trait.Reads;
import dev.opdef.dsl.trait.Replaces;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.NumberTensor;

/** Gives the value that a variable now holds. */
@Op(name = "variable_read")
@Reads
@Format("$name attr-dict `:` type($output1)")
@Replaces(op = "tosa.variable.read", with = "'tosa.variable_read'")
@Column(role = TYPE, of = "output1")
@Example(
    """
    tosa.variable @state : tensor<1x8xf32>
    %y = tosa.variable_read @state : tensor<1x8xf32>""")
public interface VariableReadOp extends VariableAccessOp {
  /** The value. */
  @Result
  @NumberTensor
  Value<TensorType> output1();
}
