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
import static dev.opdef.tosa.dsl.Role.INDEX;
import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Where;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.IndexTensor;
import dev.opdef.tosa.dsl.SameStorageType;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.Tensor3D;
import dev.opdef.tosa.internal.Constants;
import dev.opdef.tosa.internal.shape.IndexShapes;
import java.util.HashSet;
import java.util.Set;

/**
 * Copies a tensor with some rows replaced.
 *
 * <p>Each index must be from 0 to K - 1, and may stand only once in its batch.
 */
@Op(name = "scatter")
@Group("Scatter and gather")
@Where(members = "output", is = Tensor3D.class)
@SameStorageType({"values_in", "input", "output"})
@Column(
    role = TYPE,
    of = {"values_in", "input", "output"})
@Column(role = INDEX, of = "indices")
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
    %y = tosa.scatter %rows, %indices, %new
        : (tensor<1x100x8xf32>, tensor<1x5xi32>, tensor<1x5x8xf32>) -> tensor<1x100x8xf32>""")
public interface ScatterOp extends TensorOp {
  /** The rows to start from, as [N, K, C]. */
  @Operand
  @Tensor3D
  Value<TensorType> valuesIn();

  /** The rows to replace in each batch, as [N, W]. */
  @Operand
  @IndexTensor
  Value<TensorType> indices();

  /** The new rows, as [N, W, C]. */
  @Operand
  @Tensor3D
  Value<TensorType> input();

  @Override
  default Shape outputShape(Diagnostics out) {
    return IndexShapes.scatter(
        valuesIn().type().shape(), indices().type().shape(), input().type().shape(), out);
  }

  @Override
  default void checkErrorConditions(Diagnostics out) {
    DenseElementsAttribute picks = Constants.integersOf(indices()).orElse(null);
    if (picks == null || picks.type().rank() != 2) {
      return;
    }
    long width = picks.type().dim(1);
    Set<Long> seen = new HashSet<>();
    for (long i = 0; i < (picks.isSplat() ? width : picks.size()); i++) {
      if (i % width == 0) {
        seen.clear();
      }
      out.require(
          seen.add(picks.longAt(i)),
          "needs each index at most once in a batch, but batch %s repeats %s",
          i / width,
          picks.longAt(i));
    }
  }
}
