package dev.opdef.benchmarks.input;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes one function of tosa ops, op by op. A tensor has floats, unless its type is given. */
final class TosaFunction {
  /** A value, with its type. */
  record Named(String name, String type) {}

  private final List<String> lines = new ArrayList<>();
  private final Named argument;
  private final Named zero;

  TosaFunction(String argumentType) {
    argument = new Named("%arg0", argumentType);
    zero = constant("0.0", 1);
  }

  static String tensor(int... dims) {
    return tensor("f32", dims);
  }

  static String tensor(String element, int... dims) {
    return Arrays.stream(dims)
        .mapToObj(dim -> dim + "x")
        .collect(Collectors.joining("", "tensor<", element + ">"));
  }

  Named argument() {
    return argument;
  }

  Named zero() {
    return zero;
  }

  int size() {
    return lines.size();
  }

  Named op(String name, String attributes, String type, Named... operands) {
    return add(
        "tosa."
            + name
            + " "
            + join(operands, Named::name)
            + (attributes.isEmpty() ? "" : " {" + attributes + "}"),
        join(operands, Named::type),
        type);
  }

  Named constant(String literal, int... dims) {
    return constant(literal, tensor(dims));
  }

  Named constant(String literal, String type) {
    return add("\"tosa.const\"() <{values = dense<" + literal + "> : " + type + "}>", "", type);
  }

  static String hexadecimal(byte[] data) {
    return "\"0x" + HexFormat.of().withUpperCase().formatHex(data) + "\"";
  }

  Named shape(int... dims) {
    String values = "dense<" + Arrays.toString(dims) + "> : tensor<" + dims.length + "xindex>";
    return add(
        "tosa.const_shape {values = " + values + "}", "", "!tosa.shape<" + dims.length + ">");
  }

  Named reshape(Named input, int... dims) {
    return op("reshape", "", tensor(dims), input, shape(dims));
  }

  Named matmul(Named left, Named right, String type) {
    return op("matmul", "", type, left, right, zero, zero);
  }

  /** Adds a 3x3 convolution that keeps the type of its input. */
  Named convolve(Named image, int channels, String weights) {
    return op(
        "conv2d",
        "acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>",
        image.type(),
        image,
        constant(weights, channels, 3, 3, channels),
        constant("0.25", channels),
        zero,
        zero);
  }

  void write(String name, Named result, PrintWriter out) {
    out.print(
        "func.func @" + name + "(%arg0: " + argument.type() + ") -> " + result.type() + " {\n");
    lines.forEach(out::print);
    out.print("  return " + result.name() + " : " + result.type() + "\n}\n");
  }

  private Named add(String text, String operandTypes, String type) {
    Named result = new Named("%" + lines.size(), type);
    lines.add("  " + result.name() + " = " + text + " : (" + operandTypes + ") -> " + type + "\n");
    return result;
  }

  private static String join(Named[] values, Function<Named, String> part) {
    return Arrays.stream(values).map(part).collect(Collectors.joining(", "));
  }
}
