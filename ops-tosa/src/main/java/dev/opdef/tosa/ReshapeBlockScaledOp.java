package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
import static dev.opdef.tosa.dsl.DataType.BF16;
import static dev.opdef.tosa.dsl.DataType.BOOL;
import static dev.opdef.tosa.dsl.DataType.F16;
import static dev.opdef.tosa.dsl.DataType.F32;
import static dev.opdef.tosa.dsl.DataType.F4E2M1;
import static dev.opdef.tosa.dsl.DataType.F6E2M3;
import static dev.opdef.tosa.dsl.DataType.F6E3M2;
import static dev.opdef.tosa.dsl.DataType.F8E4M3;
import static dev.opdef.tosa.dsl.DataType.F8E5M2;
import static dev.opdef.tosa.dsl.DataType.F8E8M0;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I64;
import static dev.opdef.tosa.dsl.DataType.I8;
import static dev.opdef.tosa.dsl.DataType.MXINT8;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Obsolete;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.NumberTensor;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.internal.Editions;
import dev.opdef.tosa.internal.ShapeValues;
import dev.opdef.tosa.internal.kernel.Conditions;
import dev.opdef.tosa.internal.kernel.Layouts;
import dev.opdef.tosa.internal.kernel.Microscaling;
import dev.opdef.tosa.internal.shape.BlockShapes;
import dev.opdef.tosa.internal.shape.LayoutShapes;
import java.util.List;

/** Gives data another shape, and its scales the shape that goes with it. */
@Op(name = "reshape_block_scaled")
@Group("Data layout")
@Order({"input", "new_value_shape"})
@Supports(
    type = BOOL,
    since = V1_1_DRAFT,
    profiles = {PRO_INT, PRO_FP})
@Supports(
    type = {I8, I16, I32},
    since = V1_1_DRAFT,
    profiles = PRO_INT)
@Supports(
    type = {I64, BF16, F8E4M3, F8E5M2},
    since = V1_1_DRAFT,
    extensionsOfTypes = true)
@Supports(
    type = {F16, F32},
    since = V1_1_DRAFT,
    profiles = PRO_FP)
@Supports(
    type = {F8E4M3, F8E5M2, F6E2M3, F6E3M2, F4E2M1, MXINT8},
    scale = F8E8M0,
    since = V1_1_DRAFT,
    extensionsOfTypes = true)
@Describe(
    member = "output",
    as = "The data with the sizes in `new_value_shape`, and then its scales if it has" + " any.")
@Specification(Editions.DRAFT + "data_layout.adoc" + Editions.DEPRECATED)
@Obsolete("TOSA 1.1 will not have it. Use `tosa.reshape` with a `!tosa.block_scaled` type.")
@Example(
    value =
        """
        %shape = tosa.const_shape {values = dense<[4, 32]> : tensor<2xindex>} : ()
            -> !tosa.shape<2>
        %y:2 = tosa.reshape_block_scaled %x, %scale, %shape {block_size = BLOCK_SIZE_32}
            : (tensor<2x64xf4E2M1FN>, tensor<2x2xf8E8M0FNU>, !tosa.shape<2>)
            -> (tensor<4x32xf4E2M1FN>, tensor<4x1xf8E8M0FNU>)""",
    given = {"1.5", "[[1, 2], [4, 8]]"},
    gives = {"1.5", "[[1], [2], [4], [8]]"})
public interface ReshapeBlockScaledOp extends OptionalScalesOp {
  /** The data, and then its scales if it has any. */
  @Operand
  @NumberTensor
  List<Value<TensorType>> input();

  /**
   * The new sizes of the data, which hold as many elements as the old. One may be -1, for whatever
   * is left.
   */
  @Operand
  Value<ShapeType> newValueShape();

  @Override
  default List<Value<TensorType>> tensors() {
    return input();
  }

  @Override
  default Shape dataShape(Shape input, Diagnostics out) {
    return LayoutShapes.reshape(input, ShapeValues.of(newValueShape(), out), out);
  }

  /** Sizes that cut a block are undefined. */
  @Evaluate
  static List<Tensor> reshape(List<Tensor> input, long[] shape, @Of("block_size") BlockSize block) {
    int size = block.elements();
    return Microscaling.move(
        input,
        size,
        data -> Layouts.reshape(data, shape),
        (scales, data) ->
            scales.reshape(Conditions.apply(out -> BlockShapes.scales(data.shape(), size, out))));
  }
}
