package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_FP8E4M3;
import static dev.opdef.tosa.Extension.EXT_FP8E5M2;
import static dev.opdef.tosa.Limit.MAX_KERNEL;
import static dev.opdef.tosa.Limit.MAX_STRIDE;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
import static dev.opdef.tosa.dsl.DataType.F32;
import static dev.opdef.tosa.dsl.DataType.F8E4M3;
import static dev.opdef.tosa.dsl.DataType.F8E5M2;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.Length;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.LevelCheck;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsMixedFloats;
import dev.opdef.tosa.dsl.Tensor4D;
import dev.opdef.tosa.internal.Levels;
import dev.opdef.tosa.internal.kernel.Convolution;
import dev.opdef.tosa.internal.shape.Sizes;
import dev.opdef.tosa.internal.shape.WindowShapes;
import dev.opdef.tosa.internal.upgrade.WindowForms;
import java.util.List;

/** Enlarges images by adding up a copy of the kernel for each input pixel. */
@Op(name = "transpose_conv2d")
@LowersTo(dev.opdef.tosa.spirv.TransposeConv2DOp.class)
@Order({"input", "weight", "bias", "input_zp", "weight_zp", "out_pad", "stride"})
@Where(
    members = {"input", "weight", "output"},
    is = Tensor4D.class)
@LevelCheck(of = "out_pad", max = MAX_KERNEL)
@LevelCheck(of = "stride", max = MAX_STRIDE)
@Formerly(WindowForms.OutputShape.class)
@Supports(
    type = F8E4M3,
    weight = F8E4M3,
    accumulator = F32,
    output = F32,
    since = V1_1_DRAFT,
    extensions = EXT_FP8E4M3)
@Supports(
    type = F8E5M2,
    weight = F8E5M2,
    accumulator = F32,
    output = F32,
    since = V1_1_DRAFT,
    extensions = EXT_FP8E5M2)
@SupportsMixedFloats
@Describe(
    member = "input",
    as = "The images, `[N, IH, IW, IC]`: batch, height, width and channels.")
@Describe(member = "weight", as = "The kernels, `[OC, KH, KW, IC]`.")
@Describe(member = "output", as = "The enlarged images, `[N, OH, OW, OC]`.")
@Obeys(WindowShapes.TRANSPOSED)
@Obeys(value = Convolution.TRANSPOSED, section = "Meaning")
@Example(
    value =
        """
        %y = tosa.transpose_conv2d %x, %w, %bias, %zp, %zp
            {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 2>}
            : (tensor<1x1x2x1xf32>, tensor<1x1x3x1xf32>, tensor<1xf32>, tensor<1xf32>,
             tensor<1xf32>)
            -> tensor<1x1x5x1xf32>""",
    given = {"[1, 2]", "[1, 10, 100]", "[0.5]", "[0]"},
    gives = "[1.5, 10.5, 102.5, 20.5, 200.5]")
public interface TransposeConv2DOp extends ConvolutionOp {
  /**
   * {@code [top, bottom, left, right]}: the rows and columns added around the result. A negative
   * number crops it.
   */
  @Attr
  @Length(4)
  List<Long> outPad();

  /**
   * {@code [stride_y, stride_x]}: how far apart neighbouring input pixels land, each at least 1.
   */
  @Attr
  @Length(2)
  List<Long> stride();

  @Override
  default Shape outputShape(Diagnostics out) {
    return WindowShapes.transposed(
        input().type().shape(),
        weight().type().shape(),
        bias().type().shape(),
        Sizes.of(outPad()),
        Sizes.of(stride()),
        out);
  }

  /** {@code KH} and {@code KW} are at most {@code MAX_KERNEL} (8192 at level 8k). */
  @Override
  default void checkLevel(Level level, Diagnostics out) {
    Levels.requirePlane(weight().type().shape(), "KH", "KW", level, out);
  }

  /** Returns the sums. */
  @Evaluate
  default Tensor convolve(
      Tensor input,
      Tensor weight,
      Tensor bias,
      Tensor inputZp,
      Tensor weightZp,
      @Of("output") Type type) {
    return new Convolution(input, weight, bias, inputZp, weightZp, accType(), type)
        .transposed(outPad(), stride());
  }
}
