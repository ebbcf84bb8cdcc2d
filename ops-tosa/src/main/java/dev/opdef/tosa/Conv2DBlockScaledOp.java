package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_MXFP_CONV;
import static dev.opdef.tosa.Limit.MAX_KERNEL;
import static dev.opdef.tosa.Limit.MAX_STRIDE;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
import static dev.opdef.tosa.dsl.DataType.F32;
import static dev.opdef.tosa.dsl.DataType.F4E2M1;
import static dev.opdef.tosa.dsl.DataType.F6E2M3;
import static dev.opdef.tosa.dsl.DataType.F6E3M2;
import static dev.opdef.tosa.dsl.DataType.F8E4M3;
import static dev.opdef.tosa.dsl.DataType.F8E5M2;
import static dev.opdef.tosa.dsl.DataType.F8E8M0;
import static dev.opdef.tosa.dsl.Role.OUTPUT;
import static dev.opdef.tosa.dsl.Role.SCALE;
import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Obsolete;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.Costly;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.LevelCheck;
import dev.opdef.tosa.dsl.MxDataTensor;
import dev.opdef.tosa.dsl.MxScaleTensor;
import dev.opdef.tosa.dsl.SameStorageType;
import dev.opdef.tosa.dsl.ShapeOfRank;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.Tensor1D;
import dev.opdef.tosa.dsl.Tensor4D;
import dev.opdef.tosa.internal.Editions;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.Levels;
import dev.opdef.tosa.internal.ShapeValues;
import dev.opdef.tosa.internal.kernel.Conditions;
import dev.opdef.tosa.internal.kernel.Convolution;
import dev.opdef.tosa.internal.kernel.Microscaling;
import dev.opdef.tosa.internal.shape.BlockShapes;
import dev.opdef.tosa.internal.shape.Window;
import dev.opdef.tosa.internal.shape.WindowShapes;

/**
 * Convolves images with a bank of kernels, both held as blocks with separate scales.
 *
 * <p>The shapes are those of {@link Conv2DOp}, and the blocks run along the input channels.
 */
@Op(name = "conv2d_block_scaled")
@Costly
@Group("Tensor operators")
@Order({
  "input_data",
  "input_scale",
  "weight_data",
  "weight_scale",
  "bias",
  "pad",
  "stride",
  "dilation"
})
@Where(members = "output", is = Tensor4D.class)
@SameStorageType({"input_data", "weight_data"})
@LevelCheck(of = "pad", max = MAX_KERNEL)
@LevelCheck(of = "stride", max = MAX_STRIDE)
@Column(
    role = TYPE,
    of = {"input_data", "weight_data"})
@Column(
    role = SCALE,
    of = {"input_scale", "weight_scale"})
@Column(
    role = OUTPUT,
    of = {"bias", "output"})
@Supports(
    type = {F8E4M3, F8E5M2, F6E2M3, F6E3M2, F4E2M1},
    scale = F8E8M0,
    output = F32,
    since = V1_1_DRAFT,
    extensions = EXT_MXFP_CONV,
    extensionsOfTypes = true)
@Describe(member = "output", as = "The convolved images, `[N, OH, OW, OC]`.")
@Obeys(WindowShapes.CONVOLUTION_2D)
@Specification(Editions.DRAFT + "tensor_ops.adoc" + Editions.DEPRECATED)
@Obsolete("TOSA 1.1 will not have it. Use `tosa.conv2d` with a `!tosa.block_scaled` type.")
@Example(
    value =
        """
        %pad = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : ()
            -> !tosa.shape<4>
        %one = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : ()
            -> !tosa.shape<2>
        %y = tosa.conv2d_block_scaled %x, %x_scale, %w, %w_scale, %bias, %pad, %one, %one
            {block_size = BLOCK_SIZE_32}
            : (tensor<1x6x6x32xf8E4M3FN>, tensor<1x6x6x1xf8E8M0FNU>,
             tensor<4x3x3x32xf8E4M3FN>, tensor<4x3x3x1xf8E8M0FNU>, tensor<4xf32>,
             !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>)
            -> tensor<1x4x4x4xf32>""",
    given = {"1.5", "2.0", "0.5", "4.0", "1.0"},
    gives = "1729.0")
public interface Conv2DBlockScaledOp extends TensorOp, SeparateScalesOp {
  /** The images before scaling, {@code [N, IH, IW, IC]}. */
  @Operand
  @MxDataTensor
  Value<TensorType> inputData();

  /** The scale of each block of the images, {@code [N, IH, IW, IC / 32]}. */
  @Operand
  @MxScaleTensor
  Value<TensorType> inputScale();

  /** The kernels before scaling, {@code [OC, KH, KW, IC]}. */
  @Operand
  @MxDataTensor
  Value<TensorType> weightData();

  /** The scale of each block of the kernels, {@code [OC, KH, KW, IC / 32]}. */
  @Operand
  @MxScaleTensor
  Value<TensorType> weightScale();

  /** What is added to each output channel, {@code [OC]}, or to all of them, {@code [1]}. */
  @Operand
  @Tensor1D
  Value<TensorType> bias();

  /**
   * {@code [top, bottom, left, right]}: the rows and columns added around each image, each at least
   * 0.
   */
  @Operand
  @ShapeOfRank(4)
  Value<ShapeType> pad();

  /** {@code [stride_y, stride_x]}: how far the kernel moves down and across, each at least 1. */
  @Operand
  @ShapeOfRank(2)
  Value<ShapeType> stride();

  /**
   * {@code [dilation_y, dilation_x]}: the distance between the kernel's rows and between its
   * columns, each at least 1. With 1 there are no gaps.
   */
  @Operand
  @ShapeOfRank(2)
  Value<ShapeType> dilation();

  @Override
  default Shape outputShape(Diagnostics out) {
    Shape input =
        BlockShapes.data(
            inputData().type().shape(), inputScale().type().shape(), elementsInBlock(out), out);
    Shape weight =
        BlockShapes.data(
            weightData().type().shape(), weightScale().type().shape(), elementsInBlock(out), out);
    Window window =
        Window.of(
            2,
            ShapeValues.of(pad(), out),
            ShapeValues.of(stride(), out),
            ShapeValues.of(dilation(), out),
            out);
    Shape output = WindowShapes.convolution(input, weight, bias().type().shape(), window, out);
    WindowShapes.requireInputChannels(input, weight, 3, out);
    return output;
  }

  @Override
  default Type outputElementType() {
    return Elements.of(bias());
  }

  /**
   * {@code KH * dilation_y} and {@code KW * dilation_x} are at most {@code MAX_KERNEL} (8192 at
   * level 8k).
   */
  @Override
  default void checkLevel(Level level, Diagnostics out) {
    Levels.requireKernel(
        weightData().type().shape(), 1, ShapeValues.of(dilation(), out), level, out);
  }

  /** Convolves the scaled numbers, and rounds each sum once. */
  @Evaluate
  static Tensor convolve(
      Tensor input,
      Tensor inputScale,
      Tensor weight,
      Tensor weightScale,
      Tensor bias,
      long[] pad,
      long[] stride,
      long[] dilation,
      @Of("block_size") BlockSize block,
      @Of("output") Type type) {
    Tensor zero = Tensor.ofDoubles(FloatType.F64, Shape.of(1), 0);
    Tensor images = Microscaling.decode(input, inputScale, block.elements(), FloatType.F64);
    Tensor kernels = Microscaling.decode(weight, weightScale, block.elements(), FloatType.F64);
    return new Convolution(images, kernels, bias, zero, zero, type, type)
        .dense(Conditions.apply(out -> Window.of(2, pad, stride, dilation, out)));
  }
}
