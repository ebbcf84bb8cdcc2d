package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_BF16;
import static dev.opdef.tosa.Extension.EXT_INT64;
import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
import static dev.opdef.tosa.dsl.DataType.BF16;
import static dev.opdef.tosa.dsl.DataType.F16;
import static dev.opdef.tosa.dsl.DataType.F32;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I64;
import static dev.opdef.tosa.dsl.DataType.I8;
import static dev.opdef.tosa.dsl.Role.OUTPUT;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.rewrite.When;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.rewrite.Rewriter;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.CompileTimeConstant;
import dev.opdef.tosa.dsl.SameStorageType;
import dev.opdef.tosa.dsl.ScalarInt8Tensor;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.internal.Constants;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.kernel.Parameterized;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.internal.rewrite.Replacements;
import dev.opdef.tosa.internal.shape.ElementwiseShapes;
import dev.opdef.tosa.internal.upgrade.ElementwiseForms;
import java.util.Optional;

/**
 * Multiplies two tensors element by element.
 *
 * <p>Products of narrow integers are widened to {@code i32}. A product of {@code i32} can be
 * shifted right, with rounding.
 */
@Op(name = "mul")
@LowersTo(dev.opdef.tosa.spirv.MulOp.class)
@Commutative
@SameStorageType({"input1", "input2"})
@CompileTimeConstant("shift")
@Formerly(ElementwiseForms.ShiftAttribute.class)
@Column(role = OUTPUT, of = "output")
@Supports(
    type = {I8, I16},
    output = I32,
    profiles = PRO_INT)
@Supports(
    type = I32,
    output = I32,
    profiles = {PRO_INT, PRO_FP})
@Supports(type = F16, output = F16, profiles = PRO_FP)
@Supports(type = BF16, output = BF16, extensions = EXT_BF16)
@Supports(type = F32, output = F32, profiles = PRO_FP)
@Supports(type = I64, output = I64, since = V1_1_DRAFT, extensions = EXT_INT64)
@Obeys(value = Parameterized.PRODUCT, section = "Meaning")
@UndefinedIf(UndefinedCases.SHIFTED_PRODUCT)
@Describe(
    member = "output",
    as =
        "The products, in the shape to which the inputs broadcast. Integers of 8 and"
            + " 16 bits give `i32`.")
@Example(
    caption = "Integers, shifted right by two bits.",
    value =
        """
        %y = tosa.mul %a, %b, %shift : (tensor<2x2xi32>, tensor<1x2xi32>, tensor<1xi8>)
            -> tensor<2x2xi32>""",
    given = {"[[3, 5], [-3, 100]]", "[[2, 3]]", "[2]"},
    gives = "[[2, 4], [-1, 75]]")
@Example(
    caption = "Floats take a shift too, of 0.",
    value =
        """
        %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
        %y = tosa.mul %a, %b, %shift
            : (tensor<2xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<2xf32>""",
    given = {"[1.5, -2.0]", "[4.0]"},
    gives = "[6.0, -8.0]")
public interface MulOp extends BinaryOp {
  /**
   * One number: the bits by which a product of 32-bit integers is shifted right, from 0 to 63. For
   * any other type it is 0.
   */
  @Operand
  @ScalarInt8Tensor
  Value<TensorType> shift();

  @Override
  default Type outputElementType() {
    int width = Elements.integerWidth(input1());
    return width == 8 || width == 16 ? IntegerType.I32 : Elements.of(input1());
  }

  /**
   * Integers give integers that are at least as wide. Any other type gives itself, and needs a
   * {@code shift} of 0.
   */
  @Verify
  default void verifyElementTypes(Diagnostics out) {
    int width = Elements.integerWidth(input1());
    out.require(
        width > 0
            ? width <= Elements.integerWidth(output())
            : Elements.of(input1()).equals(Elements.of(output())),
        "needs a result of the operands' element type %s, or of a wider integer, but got %s",
        Elements.of(input1()),
        Elements.of(output()));
    if (width == 0) {
      ElementwiseShapes.requireShift(
          Constants.DECLARED.integerOf(shift()), Elements.of(input1()), out);
    }
  }

  /** A constant {@code shift} is in its range for integers too. */
  @Override
  default void checkErrorConditions(Diagnostics out) {
    ElementwiseShapes.requireShift(Constants.KNOWN.integerOf(shift()), Elements.of(input1()), out);
  }

  /** Returns the products. */
  @Evaluate
  static Tensor multiply(Tensor input1, Tensor input2, Tensor shift, @Of("output") Type type) {
    return Parameterized.multiply(input1, input2, shift, type);
  }

  /** An integer times 0 is 0. A float may give NaN or -0.0. */
  @Rewrite
  @When(at = "input2", is = "0")
  @Example(
      value =
          """
          %c = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
          %shift = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
          %y = tosa.mul %x, %c, %shift
              : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>) -> tensor<4xi32>""",
      becomes =
          """
          %y = "tosa.const"() <{values = dense<0> : tensor<4xi32>}> : () -> tensor<4xi32>""")
  default Optional<Value<?>> byZero(Rewriter rewriter) {
    return rewriter.constant(output().type(), 0);
  }

  /** A float times 1 is itself. */
  @Rewrite
  @When(at = "input2", is = "1.0")
  @Example(
      value =
          """
          %c = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
          %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
          %y = tosa.mul %x, %c, %shift
              : (tensor<4xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<4xf32>""",
      becomes = "%x")
  default Optional<Value<?>> byOne() {
    return Replacements.when(Rewriter.keepsShape(input1(), input2()), input1(), this);
  }

  /** The shift undoes a factor that is its power of two. */
  @Rewrite
  @Example(
      value =
          """
          %c = "tosa.const"() <{values = dense<8> : tensor<1xi32>}> : () -> tensor<1xi32>
          %shift = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
          %y = tosa.mul %x, %c, %shift
              : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>) -> tensor<4xi32>""",
      becomes = "%x")
  default Optional<Value<?>> byUnit(@From("input2") long factor, @From("shift") long bits) {
    boolean isUnit =
        Elements.of(input2()) instanceof IntegerType
            && factor > 0
            && Long.bitCount(factor) == 1
            && Long.numberOfTrailingZeros(factor) == bits;
    return Replacements.when(isUnit && Rewriter.keepsShape(input1(), input2()), input1(), this);
  }
}
