package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_BF16;
import static dev.opdef.tosa.Extension.EXT_FP8E4M3;
import static dev.opdef.tosa.Extension.EXT_FP8E5M2;
import static dev.opdef.tosa.Extension.EXT_INT16;
import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
import static dev.opdef.tosa.dsl.DataType.BF16;
import static dev.opdef.tosa.dsl.DataType.F16;
import static dev.opdef.tosa.dsl.DataType.F32;
import static dev.opdef.tosa.dsl.DataType.F8E4M3;
import static dev.opdef.tosa.dsl.DataType.F8E5M2;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I48;
import static dev.opdef.tosa.dsl.DataType.I8;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.internal.kernel.MatrixProduct;
import dev.opdef.tosa.internal.shape.MatrixShapes;
import dev.opdef.tosa.internal.upgrade.ZeroPointForms;

/** Multiplies two batches of matrices. */
@Op(name = "matmul")
@LowersTo(dev.opdef.tosa.spirv.MatMulOp.class)
@Formerly(ZeroPointForms.OfMatMul.class)
@Supports(type = I8, weight = I8, output = I32, profiles = PRO_INT)
@Supports(type = I16, weight = I16, output = I48, extensions = EXT_INT16)
@Supports(type = F8E4M3, weight = F8E4M3, output = F16, extensions = EXT_FP8E4M3)
@Supports(type = F8E5M2, weight = F8E5M2, output = F16, extensions = EXT_FP8E5M2)
@Supports(
    type = F16,
    weight = F16,
    output = {F16, F32},
    profiles = PRO_FP)
@Supports(type = BF16, weight = BF16, output = F32, extensions = EXT_BF16)
@Supports(type = F32, weight = F32, output = F32, profiles = PRO_FP)
@Supports(
    type = {F8E4M3, F8E5M2},
    weight = {F8E4M3, F8E5M2},
    output = F32,
    since = V1_1_DRAFT,
    extensionsOfTypes = true)
@Supports(
    type = F8E4M3,
    weight = F8E5M2,
    output = F16,
    since = V1_1_DRAFT,
    extensionsOfTypes = true)
@Supports(
    type = F8E5M2,
    weight = F8E4M3,
    output = F16,
    since = V1_1_DRAFT,
    extensionsOfTypes = true)
@Describe(member = "b", as = "The right matrices, `[N, C, W]`.")
@Example(
    value =
        """
        %y = tosa.matmul %a, %b, %a_zp, %b_zp
            : (tensor<1x2x2xi8>, tensor<1x2x2xi8>, tensor<1xi8>, tensor<1xi8>)
            -> tensor<1x2x2xi32>""",
    given = {"[[[2, 3], [4, 5]]]", "[[[5, 6], [7, 8]]]", "[1]", "[0]"},
    gives = "[[[19, 22], [43, 50]]]")
public interface MatMulOp extends MatrixProductOp {
  @Override
  default Shape outputShape(Diagnostics out) {
    return MatrixShapes.matmul(a().type().shape(), b().type().shape(), out);
  }

  /** {@code a} and {@code b} have the same {@code N} and the same {@code C}. */
  @Override
  default void checkErrorConditions(Diagnostics out) {
    MatrixShapes.requireMatmulOperands(a().type().shape(), b().type().shape(), out);
  }

  /** Returns the products. */
  @Evaluate
  static Tensor multiply(Tensor a, Tensor b, Tensor aZp, Tensor bZp, @Of("output") Type type) {
    return new MatrixProduct(a, b, aZp, bZp, type, type).plain();
  }
}
