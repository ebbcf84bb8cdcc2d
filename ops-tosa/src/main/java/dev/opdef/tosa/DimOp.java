package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_BF16;
import static dev.opdef.tosa.Extension.EXT_FP8E4M3;
import static dev.opdef.tosa.Extension.EXT_FP8E5M2;
import static dev.opdef.tosa.Extension.EXT_INT64;
import static dev.opdef.tosa.Extension.EXT_MXFP;
import static dev.opdef.tosa.Extension.EXT_MX_COMMON;
import static dev.opdef.tosa.Extension.EXT_MX_FP4E2M1;
import static dev.opdef.tosa.Extension.EXT_MX_FP6E2M3;
import static dev.opdef.tosa.Extension.EXT_MX_FP6E3M2;
import static dev.opdef.tosa.Extension.EXT_MX_INT8;
import static dev.opdef.tosa.Extension.EXT_SHAPE;
import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
import static dev.opdef.tosa.dsl.DataType.BF16;
import static dev.opdef.tosa.dsl.DataType.BLOCK_SCALED;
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
import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.TensorAtLeast1D;
import dev.opdef.tosa.internal.Editions;
import dev.opdef.tosa.internal.kernel.Conditions;
import dev.opdef.tosa.internal.shape.AxisShapes;
import dev.opdef.tosa.internal.shape.Sizes;
import java.util.Optional;
import java.util.function.Function;

/** Gives the size of one dimension of a tensor, as a shape of length 1. */
@Op(name = "dim")
@Order("input1")
@Column(role = TYPE, of = "input1")
@Supports(
    type = BOOL,
    since = V1_1_DRAFT,
    profiles = {PRO_INT, PRO_FP},
    extensions = EXT_SHAPE)
@Supports(
    type = {I8, I16, I32},
    since = V1_1_DRAFT,
    profiles = PRO_INT,
    extensions = EXT_SHAPE)
@Supports(
    type = F8E4M3,
    since = V1_1_DRAFT,
    extensions = {EXT_FP8E4M3, EXT_SHAPE})
@Supports(
    type = F8E5M2,
    since = V1_1_DRAFT,
    extensions = {EXT_FP8E5M2, EXT_SHAPE})
@Supports(
    type = {F16, F32},
    since = V1_1_DRAFT,
    profiles = PRO_FP,
    extensions = EXT_SHAPE)
@Supports(
    type = BF16,
    since = V1_1_DRAFT,
    extensions = {EXT_BF16, EXT_SHAPE})
@Supports(
    type = F6E3M2,
    since = V1_1_DRAFT,
    extensions = {EXT_MX_FP6E3M2, EXT_SHAPE})
@Supports(
    type = F6E2M3,
    since = V1_1_DRAFT,
    extensions = {EXT_MX_FP6E2M3, EXT_SHAPE})
@Supports(
    type = F4E2M1,
    since = V1_1_DRAFT,
    extensions = {EXT_MX_FP4E2M1, EXT_SHAPE})
@Supports(
    type = MXINT8,
    since = V1_1_DRAFT,
    extensions = {EXT_MX_INT8, EXT_SHAPE})
@Supports(
    type = F8E8M0,
    since = V1_1_DRAFT,
    extensions = {EXT_MX_COMMON, EXT_SHAPE})
@Supports(
    type = I64,
    since = V1_1_DRAFT,
    extensions = {EXT_INT64, EXT_SHAPE})
@Supports(type = BLOCK_SCALED, since = V1_1_DRAFT, extensions = EXT_SHAPE)
@Supports(
    type = {F8E8M0, F6E2M3, F6E3M2, F4E2M1, MXINT8},
    since = V1_1_DRAFT,
    extensions = {EXT_MXFP, EXT_SHAPE})
@Describe(member = "output", as = "The size of dimension `axis`, as a `!tosa.shape<1>`.")
@UndefinedIf("the size is 0")
@Specification(Editions.DRAFT + "shape.adoc#{lowercase}")
@Example(
    value = "%y = tosa.dim %x {axis = 0 : i32} : (tensor<?x3xf32>) -> !tosa.shape<1>",
    given = "[[1, 2, 3], [4, 5, 6]]",
    gives = "[2]")
public interface DimOp extends ShapeOp, AxisOp {
  /** The tensor to measure. */
  @Operand
  @TensorAtLeast1D
  Value<TensorType> input1();

  /** Returns the type of the result. */
  @Infer
  default ShapeType inferOutput(Diagnostics out) {
    AxisShapes.withAxis(input1().type().shape(), axis(), out);
    return TosaTypes.shape(1);
  }

  @Override
  default long[] evaluate(Function<Value<ShapeType>, long[]> operands, Diagnostics out) {
    return new long[] {input1().type().hasRank() ? input1().type().dim(axis()) : Shape.DYNAMIC};
  }

  /** Returns the size that the tensor has in this run. */
  @Evaluate
  static Tensor measure(Tensor input, @Of("axis") int axis) {
    long size = Conditions.apply(out -> AxisShapes.withAxis(input.shape(), axis, out)).dim(axis);
    Undefined.unless(size > 0, "it needs a size of 1 or more");
    return Tensor.ofLongs(IndexType.INDEX, Shape.of(1), size);
  }

  /** A size that the type tells is a constant. */
  @Rewrite
  @Example(
      value = "%y = tosa.dim %x {axis = 1 : i32} : (tensor<2x3xf32>) -> !tosa.shape<1>",
      becomes =
          """
          %y = tosa.const_shape {values = dense<[3]> : tensor<1xindex>} : () -> !tosa.shape<1>""")
  default Optional<ConstShapeOp> ofKnownSize(TosaOps tosa) {
    TensorType type = input1().type();
    return type.hasRank() && Sizes.known(type.dim(axis()))
        ? Optional.of(tosa.constShape(ConstShapeOp.valuesOf(type.dim(axis()))))
        : Optional.empty();
  }
}
