package dev.opdef.tosa;

import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.trait.Reads;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.NumberTensor;
import dev.opdef.tosa.internal.kernel.Variable;
import dev.opdef.tosa.internal.upgrade.NameForms;

/** Gives the value that a variable now holds. */
@Op(name = "variable_read")
@Reads
@Format("$name attr-dict `:` type($output1)")
@Formerly(NameForms.VariableRead.class)
@Column(role = TYPE, of = "output1")
@UndefinedIf("the variable has no initial value, and has not been written")
@Example(
    value =
        """
        tosa.variable @state = dense<0.5> : tensor<2xf32>
        %y = tosa.variable_read @state : tensor<2xf32>""",
    gives = "[0.5, 0.5]")
public interface VariableReadOp extends VariableAccessOp {
  /** What was last written, or else the initial value. */
  @Result
  @NumberTensor
  Value<TensorType> output1();

  /** Returns the value. */
  @Evaluate
  default Tensor load(Evaluation run) {
    return Variable.of(this, run).read();
  }
}
