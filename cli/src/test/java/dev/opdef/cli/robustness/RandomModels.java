package dev.opdef.cli.robustness;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes valid networks of random shapes, as {@code tosa} or as a SPIR-V graph. */
final class RandomModels {
  private record Tensor(String name, List<Integer> shape) {}

  private final Random random;
  private final boolean graph;
  private final List<Tensor> tensors = new ArrayList<>();
  private final StringBuilder body = new StringBuilder();

  private RandomModels(Random random, boolean graph) {
    this.random = random;
    this.graph = graph;
  }

  static String tosa(Random random) {
    return new RandomModels(random, false)
        .write("func.func @main(%%in: %s) -> %s {\n%sreturn %s : %2$s\n}");
  }

  static String graph(Random random) {
    return new RandomModels(random, true)
        .write(
            """
            spirv.module Logical Vulkan requires #spirv.vce<v1.3, [VulkanMemoryModel, Shader,
                TensorsARM, GraphARM], [SPV_ARM_tensors, SPV_ARM_graph, SPV_KHR_vulkan_memory_model]> {
              spirv.GlobalVariable @in bind(0, 0) : !spirv.ptr<%1$s, UniformConstant>
              spirv.GlobalVariable @out bind(0, 1) : !spirv.ptr<%2$s, UniformConstant>
              spirv.ARM.GraphEntryPoint @main, @in, @out
              spirv.ARM.Graph @main(%%in: %1$s) -> %2$s attributes {entry_point = true} {
                %3$s
                spirv.ARM.GraphOutputs %4$s : %2$s
              }
            }""");
  }

  private String write(String frame) {
    Tensor input = new Tensor("%in", random.ints(1 + random.nextInt(3), 1, 4).boxed().toList());
    tensors.add(input);
    for (int ops = 1 + random.nextInt(12); ops > 0; ops--) {
      addOp(tensors.get(random.nextInt(tensors.size())));
    }
    Tensor output = tensors.get(tensors.size() - 1);
    return String.format(Locale.ROOT, frame, typeOf(input), typeOf(output), body, output.name());
  }

  private void addOp(Tensor x) {
    List<Integer> shape = new ArrayList<>(x.shape());
    int axis = random.nextInt(shape.size());
    String onAxis = graph ? "axis = " + axis : "axis = " + axis + " : i32";
    switch (random.nextInt(6)) {
      case 0 -> add(pick("Abs", "Ceil", "Exp", "Sigmoid", "Tanh"), "", shape, x);
      case 1 -> add("Reverse", onAxis, shape, x);
      case 2 -> {
        shape.set(axis, 1);
        add(pick("ReduceSum", "ReduceProduct"), onAxis, shape, x);
      }
      case 3 -> {
        shape.set(axis, 2 * shape.get(axis));
        add("Concat", onAxis, shape, x, x);
      }
      case 4 -> transpose(x);
      default -> {
        shape.set(axis, 1);
        add(pick("Add", "Sub", "Pow"), "", x.shape(), x, constant(shape));
      }
    }
  }

  private void transpose(Tensor x) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, x.shape().size()).boxed().toList());
    Collections.shuffle(order, random);
    String perms = graph ? order.toString() : "array<i32: " + join(order, ", ") + ">";
    add("Transpose", "perms = " + perms, order.stream().map(x.shape()::get).toList(), x);
  }

  /** Its elements are any bits at all, so NaNs and subnormal numbers occur. */
  private Tensor constant(List<Integer> shape) {
    int count = random.nextBoolean() ? 1 : shape.stream().reduce(1, Math::multiplyExact);
    byte[] data = new byte[Float.BYTES * count];
    random.nextBytes(data);
    Tensor result = define(shape);
    String value = "dense<\"0x" + HexFormat.of().formatHex(data) + "\"> : " + typeOf(result);
    body.append(
        graph
            ? "spirv.Constant " + value + "\n"
            : "\"tosa.const\"() <{values = " + value + "}> : () -> " + typeOf(result) + "\n");
    return result;
  }

  private void add(String name, String attribute, List<Integer> shape, Tensor... operands) {
    String values = join(Stream.of(operands).map(Tensor::name).toList(), ", ");
    String types = join(Stream.of(operands).map(this::typeOf).toList(), ", ");
    String result = typeOf(define(shape));
    if (graph) {
      body.append("spirv.Tosa." + name + " " + (attribute.isEmpty() ? "" : attribute + ", "));
      body.append(values + " : " + types + " -> " + result + "\n");
    } else {
      body.append("tosa." + name.replaceAll("\\B[A-Z]", "_$0").toLowerCase(Locale.ROOT));
      body.append(" " + values + " {" + attribute + "} : (" + types + ") -> " + result + "\n");
    }
  }

  private Tensor define(List<Integer> shape) {
    Tensor tensor = new Tensor("%t" + tensors.size(), List.copyOf(shape));
    tensors.add(tensor);
    body.append(tensor.name()).append(" = ");
    return tensor;
  }

  private String typeOf(Tensor tensor) {
    return (graph ? "!spirv.arm.tensor<" : "tensor<") + join(tensor.shape(), "x") + "xf32>";
  }

  private static String join(List<?> items, String separator) {
    return items.stream().map(Object::toString).collect(Collectors.joining(separator));
  }

  private String pick(String... names) {
    return names[random.nextInt(names.length)];
  }
}
