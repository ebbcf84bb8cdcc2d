package dev.opdef.tosa;

import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.trait.Replaces;
import dev.opdef.dsl.trait.Writes;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.NumberTensor;

/** Stores a tensor in a variable. */
@Op(name = "variable_write")
@Writes
@Format("$name attr-dict `,` $input1 `:` type($input1)")
@Replaces(op = "tosa.variable.write", with = "'tosa.variable_write'")
@Column(role = TYPE, of = "input1")
@Example(
    """
    tosa.variable @state : tensor<1x8xf32>
    tosa.variable_write @state, %x : tensor<1x8xf32>""")
public interface VariableWriteOp extends VariableAccessOp {
  /** The new value. */
  @Operand
  @NumberTensor
  Value<TensorType> input1();
}
