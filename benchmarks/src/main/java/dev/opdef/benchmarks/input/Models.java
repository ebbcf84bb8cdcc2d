package dev.opdef.benchmarks.input;

import static dev.opdef.benchmarks.input.TosaFunction.tensor;

import dev.opdef.benchmarks.input.TosaFunction.Named;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.Random;

/** Neural networks in the tosa dialect. */
public final class Models {
  private static final int LAYERS_PER_FUNCTION = 20;
  private static final int WEIGHT_CHANNELS = 128;

  private Models() {}

  /** Writes a stack of convolutions whose hexadecimal weights fill about so many MiB. */
  public static void weights(int mebibytes, PrintWriter out) {
    Random random = new Random(0);
    byte[] data = new byte[WEIGHT_CHANNELS * 3 * 3 * WEIGHT_CHANNELS * Float.BYTES];
    TosaFunction function = new TosaFunction(tensor(1, 32, 32, WEIGHT_CHANNELS));
    Named image = function.argument();
    for (long left = (long) mebibytes << 20; left >= 2L * data.length; left -= 2L * data.length) {
      random.nextBytes(data);
      image = function.convolve(image, WEIGHT_CHANNELS, TosaFunction.hexadecimal(data));
    }
    function.write("main", image, out);
  }

  /** Writes one function with a chain of so many ops on a few numbers, which it keeps bounded. */
  public static void chain(int ops, PrintWriter out) {
    Random random = new Random(0);
    TosaFunction function = new TosaFunction(tensor(4));
    Named value = function.argument();
    while (function.size() < ops) {
      Named term = function.constant(Double.toString(random.nextInt(1 << 20) / 1024.0), 4);
      value =
          function.op("sin", "", value.type(), function.op("add", "", value.type(), value, term));
    }
    function.write("main", value, out);
  }

  /** Writes about so many ops. Each function has a shape of its own, and repeats one layer. */
  public static void repeating(int ops, PrintWriter out) {
    Random random = new Random(0);
    for (int written = 0; written < ops; ) {
      int side = random.nextInt(4, 33);
      int channels = 8 * random.nextInt(1, 33);
      TosaFunction function = new TosaFunction(tensor(1, side, side, channels));
      Named image = function.argument();
      for (int i = 0; i < LAYERS_PER_FUNCTION; i++) {
        String weight = String.format(Locale.ROOT, "%e", random.nextDouble(-1, 1));
        Named features = function.convolve(image, channels, weight);
        image =
            function.op("add", "", image.type(), image, attend(function, features, side, channels));
      }
      function.write("stage_" + written, image, out);
      written += function.size();
    }
  }

  /** Adds self-attention over the pixels of an image. */
  private static Named attend(TosaFunction f, Named image, int side, int channels) {
    int pixels = side * side;
    Named active = f.op("clamp", "max_val = 6.0 : f32, min_val = 0.0 : f32", image.type(), image);
    Named queries = f.reshape(active, 1, pixels, channels);
    Named keys =
        f.op("transpose", "perms = array<i32: 0, 2, 1>", tensor(1, channels, pixels), queries);
    Named scores = f.matmul(queries, keys, tensor(1, pixels, pixels));
    Named peaks = f.op("reduce_max", "axis = 2 : i32", tensor(1, pixels, 1), scores);
    Named shifted = f.op("sub", "", scores.type(), scores, peaks);
    Named gates = f.op("sigmoid", "", scores.type(), shifted);
    return f.reshape(f.matmul(gates, queries, queries.type()), 1, side, side, channels);
  }
}
