package dev.opdef.tosa;

import static dev.opdef.tosa.Limit.MAX_KERNEL;
import static dev.opdef.tosa.Limit.MAX_STRIDE;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.ir.Builder;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.dsl.LevelCheck;
import dev.opdef.tosa.internal.Levels;
import dev.opdef.tosa.internal.rewrite.WindowPadding;
import dev.opdef.tosa.internal.shape.Sizes;
import dev.opdef.tosa.internal.shape.Window;
import dev.opdef.tosa.internal.shape.WindowShapes;
import java.util.List;
import java.util.Optional;

/** A convolution whose kernel moves by a stride over a padded input, and may have gaps. */
@Order({"input", "weight", "bias", "input_zp", "weight_zp", "pad", "stride", "dilation"})
@LevelCheck(of = "pad", max = MAX_KERNEL)
@LevelCheck(of = "stride", max = MAX_STRIDE)
public interface DilatedConvolutionOp extends ConvolutionOp {
  /** The padding before and after each spatial dimension. */
  @Attr
  List<Long> pad();

  /** How far the kernel moves along each spatial dimension. */
  @Attr
  List<Long> stride();

  /** The distance between the kernel's taps along each spatial dimension. */
  @Attr
  List<Long> dilation();

  @Override
  default Shape outputShape(Diagnostics out) {
    Window window =
        Window.of(stride().size(), Sizes.of(pad()), Sizes.of(stride()), Sizes.of(dilation()), out);
    return WindowShapes.convolution(
        input().type().shape(), weight().type().shape(), bias().type().shape(), window, out);
  }

  /**
   * Along each axis, the kernel's size times the dilation is at most {@code MAX_KERNEL} (8192 at
   * level 8k).
   */
  @Override
  default void checkLevel(Level level, Diagnostics out) {
    Levels.requireKernel(weight().type().shape(), 1, Sizes.of(dilation()), level, out);
  }

  /** A padding with the input's zero point joins the op's own. */
  @Rewrite
  @Example(
      value =
          """
          %value = "tosa.const"() <{values = dense<5> : tensor<1xi8>}> : () -> tensor<1xi8>
          %padding = tosa.const_shape
              {values = dense<[0, 0, 1, 0, 0, 0, 0, 0]> : tensor<8xindex>}
              : () -> !tosa.shape<8>
          %p = tosa.pad %x, %padding, %value
              : (tensor<1x2x2x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x3x2x1xi8>
          %y = tosa.conv2d %p, %w, %bias, %value, %w_zp
              {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 1>,
               stride = array<i64: 1, 1>}
              : (tensor<1x3x2x1xi8>, tensor<1x2x2x1xi8>, tensor<1xi32>, tensor<1xi8>,
               tensor<1xi8>) -> tensor<1x2x2x1xi32>""",
      becomes =
          """
          %value = "tosa.const"() <{values = dense<5> : tensor<1xi8>}> : () -> tensor<1xi8>
          %y = tosa.conv2d %x, %w, %bias, %value, %w_zp
              {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 1>,
               stride = array<i64: 1, 1>}
              : (tensor<1x2x2x1xi8>, tensor<1x2x2x1xi8>, tensor<1xi32>, tensor<1xi8>,
               tensor<1xi8>) -> tensor<1x2x2x1xi32>""")
  default Optional<DilatedConvolutionOp> ofPad(
      @From("input") PadOp pad,
      @From("input.padding") long[] padding,
      @From("input.pad_const") Tensor value,
      @From("input_zp") Tensor zeroPoint,
      Builder builder) {
    return WindowPadding.isZeroPoint(value, zeroPoint)
        ? WindowPadding.absorb(this, pad(), pad.input1(), padding, builder)
        : Optional.empty();
  }
}
