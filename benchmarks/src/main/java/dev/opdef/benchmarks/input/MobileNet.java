package dev.opdef.benchmarks.input;

import static dev.opdef.benchmarks.input.TosaFunction.tensor;

import dev.opdef.benchmarks.input.TosaFunction.Named;
import java.io.PrintWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** The layers of MobileNetV2 with random weights: 3.5 million, and 300 million products. */
public final class MobileNet {
  /** The length of the result, whose other sizes are 1. */
  public static final int CLASSES = 1000;

  /** The type of the result. */
  public static final String SCORES = tensor(1, 1, 1, CLASSES);

  /** Blocks that widen their input, filter it and narrow it. The first of them has the stride. */
  private record Stage(int widening, int channels, int blocks, int stride) {}

  private record Image(Named value, int side, int channels) {}

  private static final List<Stage> STAGES =
      List.of(
          new Stage(1, 16, 1, 1),
          new Stage(6, 24, 2, 2),
          new Stage(6, 32, 3, 2),
          new Stage(6, 64, 4, 2),
          new Stage(6, 96, 3, 1),
          new Stage(6, 160, 3, 2),
          new Stage(6, 320, 1, 1));

  private final Random random = new Random(0);
  private final TosaFunction function;

  private MobileNet(TosaFunction function) {
    this.function = function;
  }

  /** Returns the type of the argument. */
  public static String imageType(int side) {
    return tensor(1, side, side, 3);
  }

  /** Writes the function {@code network}, for images whose side is a multiple of 32. */
  public static void write(int side, PrintWriter out) {
    TosaFunction function = new TosaFunction(imageType(side));
    Named scores = new MobileNet(function).classify(new Image(function.argument(), side, 3));
    function.write("network", scores, out);
  }

  private Named classify(Image input) {
    Image image = activate(convolve(input, 32, 3, 2));
    for (Stage stage : STAGES) {
      for (int i = 0; i < stage.blocks; i++) {
        image = block(image, stage, i == 0 ? stage.stride : 1);
      }
    }
    return convolve(average(activate(convolve(image, 1280, 1, 1))), CLASSES, 1, 1).value;
  }

  private Image block(Image input, Stage stage, int stride) {
    Image wide =
        stage.widening == 1
            ? input
            : activate(convolve(input, stage.widening * input.channels, 1, 1));
    Named kernels = weights(3 * 3, 3, 3, wide.channels, 1);
    Image filtered = activate(slide("depthwise_conv2d", wide, kernels, wide.channels, 3, stride));
    Image narrow = convolve(filtered, stage.channels, 1, 1);
    String type = narrow.value.type();
    return type.equals(input.value.type())
        ? new Image(
            function.op("add", "", type, input.value, narrow.value), input.side, input.channels)
        : narrow;
  }

  private Image convolve(Image input, int channels, int kernel, int stride) {
    Named kernels =
        weights(kernel * kernel * input.channels, channels, kernel, kernel, input.channels);
    return slide("conv2d", input, kernels, channels, kernel, stride);
  }

  private Image slide(String op, Image input, Named kernels, int channels, int kernel, int stride) {
    int side = input.side / stride;
    int after = kernel / 2;
    String attributes =
        String.format(
            Locale.ROOT,
            "acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: %1$d, %2$d, %1$d, %2$d>,"
                + " stride = array<i64: %3$d, %3$d>",
            kernel - stride - after,
            after,
            stride);
    Named bias = weights(channels, channels);
    Named zero = function.zero();
    String type = tensor(1, side, side, channels);
    return new Image(
        function.op(op, attributes, type, input.value, kernels, bias, zero, zero), side, channels);
  }

  private Image activate(Image input) {
    String bounds = "max_val = 6.0 : f32, min_val = 0.0 : f32";
    return new Image(
        function.op("clamp", bounds, input.value.type(), input.value), input.side, input.channels);
  }

  private Image average(Image input) {
    String attributes =
        String.format(
            Locale.ROOT,
            "acc_type = f32, kernel = array<i64: %1$d, %1$d>, pad = array<i64: 0, 0, 0, 0>,"
                + " stride = array<i64: 1, 1>",
            input.side);
    Named zero = function.zero();
    String type = tensor(1, 1, 1, input.channels);
    return new Image(
        function.op("avg_pool2d", attributes, type, input.value, zero, zero), 1, input.channels);
  }

  /** Draws numbers whose sums of so many terms neither fade nor grow from layer to layer. */
  private Named weights(int terms, int... dims) {
    int count = Arrays.stream(dims).reduce(1, Math::multiplyExact);
    ByteBuffer data = ByteBuffer.allocate(count * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    while (data.hasRemaining()) {
      data.putFloat((float) random.nextGaussian(0, Math.sqrt(2.0 / terms)));
    }
    return function.constant(TosaFunction.hexadecimal(data.array()), dims);
  }
}
