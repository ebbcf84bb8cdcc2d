package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.BF16;
import dev.opdef.dsl.constraint.ElementCount;
import dev.opdef.dsl.constraint.F16;
import dev.opdef.dsl.constraint.F32;
import dev.opdef.dsl.constraint.F8E4M3FN;
import dev.opdef.dsl.constraint.F8E5M2;
import dev.opdef.dsl.constraint.HasElementType;
import dev.opdef.dsl.constraint.HasRank;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.Costly;
import dev.opdef.dsl.trait.AllElementTypesMatch;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.tosa.internal.kernel.MatrixProduct;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.internal.shape.MatrixShapes;
import dev.opdef.tosa.spirv.rule.Combination;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.ErrorConditions;

/** Multiplies two batches of matrices. */
@Op(name = "MatMul", opcode = 6)
@Costly
@Group("Tensor operators")
@Where(members = "output", elementType = Elements.Sum.class, rank = 3)
@AllElementTypesMatch({"A", "A_zp", "B", "B_zp"})
@Combination(input = Elements.Int8OfAnySign.class, output = Elements.Int32OfAnySign.class)
@Combination(input = Elements.Int16OfAnySign.class, output = Elements.Int64OfAnySign.class)
@Combination(
    input = F16.class,
    output = {F16.class, F32.class})
@Combination(
    input = {BF16.class, F32.class},
    output = F32.class)
@Combination(
    input = {F8E4M3FN.class, F8E5M2.class},
    output = F16.class)
@BinaryRule(
    value = "the zero points must come from constants",
    brokenIf = ErrorConditions.ComputedParameter.class,
    warns = true)
@BinaryRule(
    value = "a zero point must be zero unless it is an 8-bit integer",
    brokenIf = ErrorConditions.WideZeroPoint.class,
    warns = true)
@Describe(
    member = "output",
    as =
        "The products, `[N, H, W]`. The sums are formed in its element type, or in 48"
            + " bits for `i64`.")
@UndefinedIf(UndefinedCases.PARTIAL_SUM)
@Anchor("_{lowercase}")
@Example(
    value =
        """
        %y = spirv.Tosa.MatMul %a, %b, %a_zp, %b_zp : !spirv.arm.tensor<1x2x2xi8>,
            !spirv.arm.tensor<1x2x2xi8>, !spirv.arm.tensor<1xi8>, !spirv.arm.tensor<1xi8>
            -> !spirv.arm.tensor<1x2x2xi32>""",
    given = {"[[[2, 3], [4, 5]]]", "[[[5, 6], [7, 8]]]", "[1]", "[0]"},
    gives = "[[[19, 22], [43, 50]]]")
public interface MatMulOp extends ConvertingInstruction {
  /** The left matrices, {@code [N, H, C]}. */
  @Operand(name = "A")
  @HasRank(3)
  @HasElementType(Elements.Activation.class)
  Value<ArmTensorType> a();

  /** The right matrices, {@code [N, C, W]}. */
  @Operand(name = "B")
  @HasRank(3)
  @HasElementType(Elements.Activation.class)
  Value<ArmTensorType> b();

  /** The zero point of {@code A}, which is taken off each of its elements. */
  @Operand(name = "A_zp")
  @HasRank(1)
  @HasElementType(Elements.Activation.class)
  @ElementCount(1)
  Value<ArmTensorType> aZp();

  /** The zero point of {@code B}, which is taken off each of its elements. */
  @Operand(name = "B_zp")
  @HasRank(1)
  @HasElementType(Elements.Activation.class)
  @ElementCount(1)
  Value<ArmTensorType> bZp();

  @Override
  default Shape outputShape(Diagnostics out) {
    MatrixShapes.requireMatmulOperands(a().type().shape(), b().type().shape(), out);
    return MatrixShapes.matmul(a().type().shape(), b().type().shape(), out);
  }

  /** Returns the products. */
  @Evaluate
  static Tensor multiply(Tensor a, Tensor b, Tensor aZp, Tensor bZp, @Of("output") Type type) {
    Type accumulator = Scalars.width(type) == Long.SIZE ? IntegerType.I48 : type;
    return new MatrixProduct(a, b, aZp, bZp, accumulator, type).plain();
  }
}
