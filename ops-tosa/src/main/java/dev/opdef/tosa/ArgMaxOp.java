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
import static dev.opdef.tosa.dsl.DataType.I64;
import static dev.opdef.tosa.dsl.DataType.I8;
import static dev.opdef.tosa.dsl.Role.OUTPUT;
import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.rewrite.Rewriter;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.TensorAtLeast1D;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.kernel.Reduction;
import dev.opdef.tosa.internal.shape.AxisShapes;
import dev.opdef.tosa.rule.NanPolicy;
import java.util.Optional;

/**
 * Finds the position of the greatest element along an axis.
 *
 * <p>The axis is dropped from the shape. Of equal elements, the first wins.
 */
@Op(name = "argmax")
@LowersTo(dev.opdef.tosa.spirv.ArgMaxOp.class)
@Group("Tensor operators")
@Order("input")
@Column(role = TYPE, of = "input")
@Column(role = OUTPUT, of = "output")
@Supports(type = I8, output = I32, profiles = PRO_INT)
@Supports(type = I16, output = I32, extensions = EXT_INT16)
@Supports(type = F8E4M3, output = I32, extensions = EXT_FP8E4M3)
@Supports(type = F8E5M2, output = I32, extensions = EXT_FP8E5M2)
@Supports(
    type = {F16, F32},
    output = I32,
    profiles = PRO_FP)
@Supports(type = BF16, output = I32, extensions = EXT_BF16)
@Supports(
    type = {I8, I16, I32, I64, BF16, F8E4M3, F8E5M2},
    output = I64,
    since = V1_1_DRAFT,
    extensionsOfTypes = true)
@Supports(
    type = {F16, F32},
    output = I64,
    since = V1_1_DRAFT,
    profiles = PRO_FP,
    extensionsOfTypes = true)
@Describe(
    member = "output",
    as =
        "The index along `axis` of each greatest element, in the shape of `input`"
            + " without that dimension.")
@Example(
    value = "%y = tosa.argmax %x {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2xi32>",
    given = "[[1.0, 5.0, 5.0], [2.0, 9.0, nan]]",
    gives = "[1, 2]")
@Example(
    caption = "A NaN that is ignored.",
    value =
        """
        %y = tosa.argmax %x {axis = 0 : i32, nan_mode = IGNORE} : (tensor<3xf32>) -> tensor<i32>""",
    given = "[2.0, 9.0, nan]",
    gives = "1")
public interface ArgMaxOp extends ConvertingOp, AxisOp, NanAwareOp {
  /** The elements to search. */
  @Operand
  @TensorAtLeast1D
  Value<TensorType> input();

  @Override
  default Shape outputShape(Diagnostics out) {
    return AxisShapes.argmax(input().type().shape(), axis(), out);
  }

  /** The result holds integers. */
  @Verify
  default void verifyOutputElements(Diagnostics out) {
    out.require(
        Elements.of(output()) instanceof IntegerType,
        "needs a result of integers, but got %s",
        Elements.of(output()));
  }

  /** A NaN that is not ignored counts as the greatest. */
  @Evaluate
  static Tensor argmax(
      Tensor input, @Of("axis") int axis, @Of("nan_mode") NanPolicy nans, @Of("output") Type type) {
    return new Reduction(input, axis).argmax(nans, type);
  }

  /** One element alone is at position 0. */
  @Rewrite
  @Example(
      value = "%y = tosa.argmax %x {axis = 1 : i32} : (tensor<3x1xf32>) -> tensor<3xi32>",
      becomes =
          """
          %y = "tosa.const"() <{values = dense<0> : tensor<3xi32>}> : () -> tensor<3xi32>""")
  default Optional<Value<?>> ofOneElement(Rewriter rewriter) {
    return AxisShapes.isUnit(input().type().shape(), axis())
        ? rewriter.constant(output().type(), 0)
        : Optional.empty();
  }
}
