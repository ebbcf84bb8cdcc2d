package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.I32;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.Absorbing;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsInt64;
import dev.opdef.tosa.dsl.WideIntegerTensor;
import dev.opdef.tosa.internal.kernel.Ints;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.internal.upgrade.NameForms;

/**
 * Divides integers, rounding towards zero.
 *
 * <p>To divide floats, multiply by a {@link ReciprocalOp}.
 */
@Op(name = "intdiv")
@LowersTo(dev.opdef.tosa.spirv.IntDivOp.class)
@Neutral("1")
@Absorbing(value = "0", operand = "input1")
@Where(is = WideIntegerTensor.class)
@Formerly({NameForms.Div.class, NameForms.IntDiv.class})
@Supports(
    type = I32,
    profiles = {PRO_INT, PRO_FP})
@SupportsInt64
@Describe(member = "input1", as = "The dividends.")
@Describe(member = "input2", as = "The divisors.")
@Describe(member = "output", as = "The quotients, in the shape to which the inputs broadcast.")
@UndefinedIf(UndefinedCases.DIVISION)
@Example(
    value = "%y = tosa.intdiv %a, %b : (tensor<2x2xi32>, tensor<1x2xi32>) -> tensor<2x2xi32>",
    given = {"[[7, 7], [-7, -7]]", "[[2, -2]]"},
    gives = "[[3, -3], [-3, 3]]")
public interface IntDivOp extends UniformBinaryOp {
  /** Returns the quotient. */
  @Evaluate
  static long divide(long a, long b, @Of("output") Type type) {
    Undefined.unless(b != 0, "division by zero");
    return b == -1 ? Ints.subtract(0, a, type) : a / b;
  }
}
