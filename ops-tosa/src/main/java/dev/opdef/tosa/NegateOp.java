package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I8;
import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.NumberTensor;
import dev.opdef.tosa.dsl.SameStorageType;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsFloats;
import dev.opdef.tosa.dsl.SupportsInt64;
import dev.opdef.tosa.dsl.ZeroPoint;
import dev.opdef.tosa.dsl.ZeroPointTensor;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.kernel.Parameterized;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.internal.rewrite.Replacements;
import dev.opdef.tosa.internal.upgrade.ZeroPointForms;
import java.util.Optional;

/** Changes the sign of each element, about a zero point. */
@Op(name = "negate")
@LowersTo(dev.opdef.tosa.spirv.NegateOp.class)
@Group("Elementwise unary operators")
@SameStorageType({"input1", "output"})
@ZeroPoint(of = "input1", is = "input1_zp")
@ZeroPoint(of = "output", is = "output_zp")
@Formerly(ZeroPointForms.OfNegate.class)
@Column(
    role = TYPE,
    of = {"input1", "output"})
@Supports(
    type = {I8, I16, I32},
    profiles = PRO_INT)
@SupportsFloats
@SupportsInt64
@Obeys(value = Parameterized.NEGATION, section = "Meaning")
@UndefinedIf(UndefinedCases.LEAST_INTEGER)
@Describe(member = "output", as = "The mapped elements, in the shape and element type of `input1`.")
@Example(
    value =
        """
        %y = tosa.negate %x, %x_zp, %y_zp : (tensor<3xi8>, tensor<1xi8>, tensor<1xi8>)
            -> tensor<3xi8>""",
    given = {"[5, 2, -128]", "[2]", "[10]"},
    gives = "[7, 10, 127]")
public interface NegateOp extends TensorOp {
  /** The numbers to negate. */
  @Operand
  @NumberTensor
  Value<TensorType> input1();

  /** The zero point of {@code input1}, which is taken off each element first. */
  @Operand
  @ZeroPointTensor
  Value<TensorType> input1Zp();

  /** The zero point of {@code output}, which is added to each element last. */
  @Operand
  @ZeroPointTensor
  Value<TensorType> outputZp();

  /** Returns the negated elements. */
  @Evaluate
  static Tensor negate(Tensor input, Tensor inputZp, Tensor outputZp) {
    return Parameterized.negate(input, inputZp, outputZp);
  }

  /** Twice is nothing, except for the integers that saturate. Only those have zero points. */
  @Rewrite
  @Example(
      value =
          """
          %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
          %n = tosa.negate %x, %zp, %zp
              : (tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<4xf32>
          %y = tosa.negate %n, %zp, %zp
              : (tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<4xf32>""",
      becomes = "%x")
  default Optional<Value<?>> ofNegate(@From("input1") NegateOp inner) {
    boolean saturates =
        Elements.stored(output()) instanceof IntegerType integer
            && (integer.width() < Integer.SIZE || integer.isUnsigned());
    return Replacements.when(!saturates, inner.input1(), this);
  }
}
