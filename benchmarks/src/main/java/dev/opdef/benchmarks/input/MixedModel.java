package dev.opdef.benchmarks.input;

import static dev.opdef.benchmarks.input.TosaFunction.tensor;

import dev.opdef.benchmarks.input.TosaFunction.Named;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Functions of tosa ops whose lines hardly repeat: each op is drawn at random, and so are its
 * shape, its attributes and the numbers of its constants. Neutral constants, and ops that follow
 * their like, give the rewriter work.
 */
public final class MixedModel {
  private static final String FLOAT = "f32";
  private static final String INTEGER = "i32";
  private static final int RANK = 4;
  private static final int MAX_SIDE = 4;
  private static final int MAX_ELEMENTS = 200;
  private static final int STEPS_PER_FUNCTION = 40;

  private static final List<String> FLOAT_UNARY =
      List.of(
          "abs",
          "ceil",
          "cos",
          "erf",
          "exp",
          "floor",
          "log",
          "reciprocal",
          "rsqrt",
          "sigmoid",
          "sin",
          "tanh");
  private static final List<String> INTEGER_UNARY = List.of("abs", "bitwise_not", "clz");
  private static final List<String> FLOAT_BINARY =
      List.of("add", "maximum", "minimum", "pow", "sub");
  private static final List<String> INTEGER_BINARY =
      List.of("add", "bitwise_and", "bitwise_or", "bitwise_xor", "maximum", "minimum", "sub");
  private static final List<String> COMPARISONS = List.of("equal", "greater", "greater_equal");
  private static final List<String> REDUCTIONS = List.of("reduce_max", "reduce_min", "reduce_sum");

  private static final List<Consumer<MixedModel>> STEPS =
      List.of(
          MixedModel::unary,
          MixedModel::unary,
          MixedModel::binary,
          MixedModel::binary,
          MixedModel::multiply,
          MixedModel::select,
          MixedModel::cast,
          MixedModel::clamp,
          MixedModel::reshape,
          MixedModel::transpose,
          MixedModel::reverse,
          MixedModel::slice,
          MixedModel::concatenate,
          MixedModel::pad,
          MixedModel::tile,
          MixedModel::reduce,
          MixedModel::convolve,
          MixedModel::pool);

  private final Random random;
  private final TosaFunction function;

  // The last value, which each step replaces.
  private Named value;
  private String element;
  private int[] dims;

  private MixedModel(Random random) {
    this.random = random;
    element = random.nextBoolean() ? FLOAT : INTEGER;
    dims = random.ints(RANK, 1, MAX_SIDE + 1).toArray();
    function = new TosaFunction(tensor(element, dims));
    value = function.argument();
  }

  /** Writes about so many ops. */
  public static void write(int ops, PrintWriter out) {
    Random random = new Random(0);
    for (int written = 0; written < ops; ) {
      MixedModel model = new MixedModel(random);
      Consumer<MixedModel> step = model.pick(STEPS);
      for (int i = 0; i < STEPS_PER_FUNCTION; i++) {
        step = random.nextInt(3) == 0 ? step : model.pick(STEPS);
        step.accept(model);
        if (count(model.dims) > MAX_ELEMENTS) {
          model.slice();
        }
      }
      model.function.write("part_" + written, model.value, out);
      written += model.function.size();
    }
  }

  private void unary() {
    apply(pick(isFloat() ? FLOAT_UNARY : INTEGER_UNARY), "", value);
  }

  private void binary() {
    apply(pick(isFloat() ? FLOAT_BINARY : INTEGER_BINARY), "", value, broadcastable());
  }

  private void multiply() {
    apply("mul", "", value, broadcastable(), function.constant("0", tensor("i8", 1)));
  }

  private void select() {
    Named other = broadcastable();
    Named mask = function.op(pick(COMPARISONS), "", tensor("i1", dims), value, other);
    apply("select", "", mask, value, other);
  }

  private void cast() {
    element = isFloat() ? INTEGER : FLOAT;
    apply("cast", "", value);
  }

  private void clamp() {
    makeFloat();
    String bounds = "max_val = %s : f32, min_val = -%s : f32";
    apply("clamp", bounds.formatted(random.nextInt(64) / 8.0, random.nextInt(64) / 8.0), value);
  }

  private void reshape() {
    dims = permuted(dims, order());
    apply("reshape", "", value, function.shape(dims));
  }

  private void transpose() {
    int[] order = order();
    dims = permuted(dims, order);
    apply("transpose", "perms = " + array("i32", order), value);
  }

  private void reverse() {
    apply("reverse", axis(random.nextInt(RANK)), value);
  }

  private void slice() {
    int[] starts = Arrays.stream(dims).map(dim -> random.nextInt(dim / 2 + 1)).toArray();
    Arrays.setAll(dims, i -> dims[i] - starts[i]);
    apply("slice", "", value, function.shape(starts), function.shape(dims));
  }

  private void concatenate() {
    int axis = random.nextInt(RANK);
    int[] part = dims.clone();
    part[axis] = 1;
    dims[axis]++;
    apply("concat", axis(axis), value, constant(part));
  }

  private void pad() {
    int[] amounts = random.ints(2 * RANK, 0, 6).map(draw -> draw / 5).toArray();
    Arrays.setAll(dims, i -> dims[i] + amounts[2 * i] + amounts[2 * i + 1]);
    apply("pad", "", value, function.shape(amounts), constant(1));
  }

  private void tile() {
    int[] times = random.ints(RANK, 4, 10).map(draw -> draw / 4).toArray();
    Arrays.setAll(dims, i -> dims[i] * times[i]);
    apply("tile", "", value, function.shape(times));
  }

  private void reduce() {
    int axis = random.nextInt(RANK);
    dims[axis] = 1;
    apply(pick(REDUCTIONS), axis(axis), value);
  }

  private void convolve() {
    makeFloat();
    int[] kernel = random.ints(2, 1, 3).toArray();
    int channels = random.nextInt(1, MAX_SIDE);
    Named weights = constant(channels, kernel[0], kernel[1], dims[3]);
    dims[3] = channels;
    apply(
        "conv2d",
        "acc_type = f32, dilation = array<i64: 1, 1>, " + keepingSize(kernel),
        value,
        weights,
        constant(channels),
        function.constant("0.0", 1),
        function.constant("0.0", 1));
  }

  private void pool() {
    makeFloat();
    int[] kernel = random.ints(2, 1, 4).toArray();
    apply("max_pool2d", "kernel = " + array("i64", kernel) + ", " + keepingSize(kernel), value);
  }

  private String keepingSize(int[] kernel) {
    int top = random.nextInt(kernel[0]);
    int left = random.nextInt(kernel[1]);
    String pad = array("i64", top, kernel[0] - 1 - top, left, kernel[1] - 1 - left);
    return "pad = " + pad + ", stride = array<i64: 1, 1>";
  }

  private void apply(String name, String attributes, Named... operands) {
    value = function.op(name, attributes, tensor(element, dims), operands);
  }

  private boolean isFloat() {
    return element.equals(FLOAT);
  }

  private void makeFloat() {
    if (!isFloat()) {
      cast();
    }
  }

  private Named broadcastable() {
    return constant(Arrays.stream(dims).map(dim -> random.nextBoolean() ? dim : 1).toArray());
  }

  private Named constant(int... shape) {
    String literal =
        switch (random.nextInt(4)) {
          // MLIR folds x + 0.0 and x * 0.0, and opdef must not: the two would do different work.
          case 0 -> number(isFloat() ? -1 : 0);
          case 1 -> number(1);
          case 2 -> numbers(shape, shape.length);
          default -> numbers(shape, 0);
        };
    return function.constant(literal, tensor(element, shape));
  }

  private String numbers(int[] shape, int axis) {
    if (axis == shape.length) {
      return number(random.nextInt(-800, 801) / 8.0);
    }
    return IntStream.range(0, shape[axis])
        .mapToObj(index -> numbers(shape, axis + 1))
        .collect(Collectors.joining(", ", "[", "]"));
  }

  private String number(double number) {
    return isFloat() ? Double.toString(number) : Integer.toString((int) number);
  }

  private int[] order() {
    List<Integer> axes = new ArrayList<>(IntStream.range(0, RANK).boxed().toList());
    Collections.shuffle(axes, random);
    return axes.stream().mapToInt(Integer::intValue).toArray();
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static int[] permuted(int[] sizes, int[] order) {
    return Arrays.stream(order).map(axis -> sizes[axis]).toArray();
  }

  private static int count(int[] sizes) {
    return Arrays.stream(sizes).reduce(1, (a, b) -> a * b);
  }

  private static String axis(int axis) {
    return "axis = " + axis + " : i32";
  }

  private static String array(String element, int... numbers) {
    return Arrays.stream(numbers)
        .mapToObj(Integer::toString)
        .collect(Collectors.joining(", ", "array<" + element + ": ", ">"));
  }
}
