package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.BF16;
import dev.opdef.dsl.constraint.ElementCount;
import dev.opdef.dsl.constraint.F16;
import dev.opdef.dsl.constraint.F32;
import dev.opdef.dsl.constraint.HasElementType;
import dev.opdef.dsl.constraint.HasRank;
import dev.opdef.dsl.constraint.I32;
import dev.opdef.dsl.constraint.I8;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.tosa.internal.kernel.Parameterized;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.spirv.rule.Combination;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.ErrorConditions;
import dev.opdef.tosa.spirv.rule.PairsElements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Multiplies two tensors. Integers give 32-bit products. */
@Op(name = "Mul", opcode = 27)
@Where(
    members = {"input1", "input2"},
    is = SupportedRank.class,
    elementType = Elements.Numeric.class)
@Where(members = "output", is = SupportedRank.class, elementType = Elements.Arithmetic.class)
@PairsElements
@Combination(
    input = {
      Elements.Int8OfAnySign.class,
      Elements.Int16OfAnySign.class,
      Elements.Int32OfAnySign.class
    },
    output = I32.class)
@Combination(input = F16.class, output = F16.class)
@Combination(input = BF16.class, output = BF16.class)
@Combination(input = F32.class, output = F32.class)
@EvaluatedAs(dev.opdef.tosa.MulOp.class)
@BinaryRule(
    value = "the shift must come from a constant",
    brokenIf = ErrorConditions.ComputedParameter.class,
    warns = true)
@Obeys(value = Parameterized.PRODUCT, section = "Meaning")
@UndefinedIf(UndefinedCases.SHIFTED_PRODUCT)
@Describe(
    member = "output",
    as =
        "The products, in the shape to which the inputs broadcast. Integers of 8 and"
            + " 16 bits give `i32`.")
@Example(
    value =
        """
        %y = spirv.Tosa.Mul %a, %b, %shift : !spirv.arm.tensor<2x2xi32>,
            !spirv.arm.tensor<1x2xi32>, !spirv.arm.tensor<1xi8> -> !spirv.arm.tensor<2x2xi32>""",
    given = {"[[3, 5], [-3, 100]]", "[[2, 3]]", "[2]"},
    gives = "[[2, 4], [-1, 75]]")
public interface MulOp extends BroadcastingOp {
  /**
   * One number: the bits by which a product of 32-bit integers is shifted right, from 0 to 63. For
   * any other type it is 0.
   */
  @Operand
  @HasRank(1)
  @HasElementType(I8.class)
  @ElementCount(1)
  Value<ArmTensorType> shift();

  @Override
  default Type outputElementType() {
    Type input = input1().type().elementType();
    return input instanceof IntegerType ? IntegerType.I32 : input;
  }
}
