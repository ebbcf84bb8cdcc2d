package dev.opdef.tosa;

import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.trait.Writes;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.NumberTensor;
import dev.opdef.tosa.internal.kernel.Variable;
import dev.opdef.tosa.internal.upgrade.NameForms;

/** Stores a tensor in a variable. */
@Op(name = "variable_write")
@Writes
@Format("$name attr-dict `,` $input1 `:` type($input1)")
@Formerly(NameForms.VariableWrite.class)
@Column(role = TYPE, of = "input1")
@UndefinedIf("the tensor turns out to have other sizes than the variable")
@Example(
    value =
        """
        tosa.variable @state : tensor<2xf32>
        tosa.variable_write @state, %x : tensor<2xf32>
        %y = tosa.variable_read @state : tensor<2xf32>""",
    given = "[3.0, 4.0]",
    gives = "[3.0, 4.0]")
public interface VariableWriteOp extends VariableAccessOp {
  /** The new value, in the type of the variable. */
  @Operand
  @NumberTensor
  Value<TensorType> input1();

  /** Replaces the value. */
  @Evaluate
  default void store(Tensor input, Evaluation run) {
    Variable.of(this, run).write(input);
  }
}
