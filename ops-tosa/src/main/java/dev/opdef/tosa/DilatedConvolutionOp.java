package dev.opdef.tosa;

import static dev.opdef.tosa.Limit.MAX_KERNEL;
import static dev.opdef.tosa.Limit.MAX_STRIDE;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Order;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.dsl.LevelCheck;
import dev.opdef.tosa.internal.Levels;
import dev.opdef.tosa.internal.shape.Sizes;
import dev.opdef.tosa.internal.shape.Window;
import dev.opdef.tosa.internal.shape.WindowShapes;
import java.util.List;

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

  @Override
  default void checkLevel(Level level, Diagnostics out) {
    Levels.requireKernel(weight().type().shape(), 1, Sizes.of(dilation()), level, out);
  }
}
