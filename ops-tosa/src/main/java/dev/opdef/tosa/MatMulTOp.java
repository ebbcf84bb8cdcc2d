package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_INT16;
import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
import static dev.opdef.tosa.dsl.DataType.BF16;
import static dev.opdef.tosa.dsl.DataType.BLOCK_SCALED;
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
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.internal.Editions;
import dev.opdef.tosa.internal.kernel.MatrixProduct;
import dev.opdef.tosa.internal.shape.MatrixShapes;

/** Multiplies a batch of matrices by the transposes of another. */
@Op(name = "matmul_t")
@Supports(type = I8, weight = I8, output = I32, since = V1_1_DRAFT, profiles = PRO_INT)
@Supports(type = I16, weight = I16, output = I48, since = V1_1_DRAFT, extensions = EXT_INT16)
@Supports(
    type = {F8E4M3, F8E5M2, BF16, BLOCK_SCALED},
    weight = {F8E4M3, F8E5M2, F16, BF16, BLOCK_SCALED},
    output = BF16,
    since = V1_1_DRAFT,
    extensionsOfTypes = true)
@Supports(
    type = F16,
    weight = {F8E4M3, F8E5M2, BF16, BLOCK_SCALED},
    output = BF16,
    since = V1_1_DRAFT,
    extensionsOfTypes = true)
@Supports(
    type = {F8E4M3, F8E5M2, F16, BF16, F32, BLOCK_SCALED},
    weight = {F8E4M3, F8E5M2, F16, BF16, F32, BLOCK_SCALED},
    output = F32,
    since = V1_1_DRAFT,
    profiles = PRO_FP,
    extensionsOfTypes = true)
@Supports(type = F16, weight = F16, output = F16, since = V1_1_DRAFT, profiles = PRO_FP)
@Describe(
    member = "b",
    as = "The right matrices, `[N, W, C]`, or one for all left ones, `[1, W, C]`.")
@Specification(Editions.DRAFT + "tensor_ops.adoc#{lowercase}")
@Example(
    value =
        """
        %y = tosa.matmul_t %a, %b, %zp, %zp
            : (tensor<2x1x2xf32>, tensor<1x2x2xf32>, tensor<1xf32>, tensor<1xf32>)
            -> tensor<2x1x2xf32>""",
    given = {"[[[1, 2]], [[3, 4]]]", "[[[5, 6], [7, 8]]]", "[0]"},
    gives = "[[[17, 23]], [[39, 53]]]")
public interface MatMulTOp extends MatrixProductOp {
  @Override
  default Shape outputShape(Diagnostics out) {
    return MatrixShapes.matmulTransposed(a().type().shape(), b().type().shape(), out);
  }

  /** Returns the products. */
  @Evaluate
  static Tensor multiply(Tensor a, Tensor b, Tensor aZp, Tensor bZp, @Of("output") Type type) {
    return new MatrixProduct(a, b, aZp, bZp, type, type).transposed();
  }
}
