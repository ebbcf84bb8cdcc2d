package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_FP8E4M3;
import static dev.opdef.tosa.Extension.EXT_FP8E5M2;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
import static dev.opdef.tosa.dsl.DataType.F32;
import static dev.opdef.tosa.dsl.DataType.F8E4M3;
import static dev.opdef.tosa.dsl.DataType.F8E5M2;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.internal.Levels;
import dev.opdef.tosa.internal.kernel.Convolution;
import dev.opdef.tosa.internal.shape.Sizes;
import dev.opdef.tosa.internal.shape.Window;
import dev.opdef.tosa.internal.shape.WindowShapes;
import dev.opdef.tosa.internal.upgrade.WindowForms;

/** Convolves each channel of an image with kernels of its own. */
@Op(name = "depthwise_conv2d")
@LowersTo(dev.opdef.tosa.spirv.DepthwiseConv2DOp.class)
@Formerly(WindowForms.UnevenDepthwise.class)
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
@Describe(member = "input", as = "The images, `[N, IH, IW, C]`: batch, height, width and channels.")
@Describe(member = "weight", as = "The kernels, `[KH, KW, C, M]`: `M` of them for each channel.")
@Describe(member = "output", as = "The convolved images, `[N, OH, OW, OC]`, where `OC` is `C * M`.")
@Obeys(value = Convolution.DEPTHWISE, section = "Meaning")
@Example(
    value =
        """
        %y = tosa.depthwise_conv2d %x, %w, %bias, %x_zp, %w_zp
            {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>,
             stride = array<i64: 1, 1>}
            : (tensor<1x1x3x2xi8>, tensor<1x2x2x1xi8>, tensor<2xi32>, tensor<1xi8>,
             tensor<1xi8>)
            -> tensor<1x1x2x2xi32>""",
    given = {"[1, 10, 2, 20, 3, 30]", "[1, 2, 3, -1]", "[100, 200]", "[1]", "[0]"},
    gives = "[103, 199, 107, 209]")
public interface DepthwiseConv2DOp extends PlanarConvolutionOp {
  @Override
  default Shape outputShape(Diagnostics out) {
    Window window = Window.of(2, Sizes.of(pad()), Sizes.of(stride()), Sizes.of(dilation()), out);
    return WindowShapes.depthwise(
        input().type().shape(), weight().type().shape(), bias().type().shape(), window, out);
  }

  /** {@inheritDoc} */
  @Override
  default void checkLevel(Level level, Diagnostics out) {
    Levels.requireKernel(weight().type().shape(), 0, Sizes.of(dilation()), level, out);
  }

  /** {@code input} and {@code weight} have the same {@code C}. */
  @Override
  default void checkErrorConditions(Diagnostics out) {
    WindowShapes.requireInputChannels(input().type().shape(), weight().type().shape(), 2, out);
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
        .depthwise(Convolution.window(pad(), stride(), dilation()));
  }
}
