package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_BF16;
import static dev.opdef.tosa.Extension.EXT_FP8E4M3;
import static dev.opdef.tosa.Extension.EXT_FP8E5M2;
import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
import static dev.opdef.tosa.dsl.DataType.BF16;
import static dev.opdef.tosa.dsl.DataType.BOOL;
import static dev.opdef.tosa.dsl.DataType.F16;
import static dev.opdef.tosa.dsl.DataType.F32;
import static dev.opdef.tosa.dsl.DataType.F8E4M3;
import static dev.opdef.tosa.dsl.DataType.F8E5M2;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I64;
import static dev.opdef.tosa.dsl.DataType.I8;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.internal.shape.IndexShapes;

/**
 * Reads one row for each index, giving [N, W, C].
 *
 * <p>Each index must be from 0 to K - 1.
 */
@Op(name = "gather")
@Supports(
    type = {I8, I16, I32},
    index = I32,
    profiles = PRO_INT)
@Supports(type = F8E4M3, index = I32, extensions = EXT_FP8E4M3)
@Supports(type = F8E5M2, index = I32, extensions = EXT_FP8E5M2)
@Supports(
    type = {F16, F32},
    index = I32,
    profiles = PRO_FP)
@Supports(type = BF16, index = I32, extensions = EXT_BF16)
@Supports(
    type = {I8, I16, I32},
    index = I32,
    since = V1_1_DRAFT,
    profiles = PRO_FP)
@Supports(
    type = {BOOL, I8, I16, I32},
    index = I64,
    since = V1_1_DRAFT,
    profiles = {PRO_INT, PRO_FP},
    extensionsOfTypes = true)
@Supports(
    type = {I64, BF16, F8E4M3, F8E5M2},
    index = I64,
    since = V1_1_DRAFT,
    extensionsOfTypes = true)
@Supports(
    type = {F16, F32},
    index = I64,
    since = V1_1_DRAFT,
    profiles = PRO_FP,
    extensionsOfTypes = true)
@Supports(
    type = BOOL,
    index = I32,
    since = V1_1_DRAFT,
    profiles = {PRO_INT, PRO_FP})
@Example(
    """
    %y = tosa.gather %rows, %indices : (tensor<1x100x8xf32>, tensor<1x5xi32>) -> tensor<1x5x8xf32>""")
public interface GatherOp extends GatheringOp {
  @Override
  default Shape outputShape(Diagnostics out) {
    return IndexShapes.gather(values().type().shape(), indices().type().shape(), 1, out);
  }
}
