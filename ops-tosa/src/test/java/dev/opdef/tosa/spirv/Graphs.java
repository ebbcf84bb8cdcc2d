package dev.opdef.tosa.spirv;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.spirv.SpirvModuleOp;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts instructions into graphs and modules. */
final class Graphs {
  static final Context CONTEXT = Context.withInstalledDialects();

  private static final Pattern SHORT_TENSOR = Pattern.compile("<([0-9*?][^<>]*)>");
  private static final Pattern LINE =
      Pattern.compile("(?s)%y = (spirv\\S+\\s[^%]*)%[^:]*:\\s+(.*?)\\s+-> (.*)");

  private Graphs() {}

  /** Returns text in which {@code <2xi8>} has been made a tensor type. */
  static String expand(String text) {
    return SHORT_TENSOR.matcher(text).replaceAll("!spirv.arm.tensor<$1>");
  }

  /** Returns a module with some declarations, and a graph of one input that it gives back. */
  static String module(String declarations, String arguments, String body) {
    String graph =
        """
        spirv.module Logical Vulkan requires #spirv.vce<v1.5,
            [VulkanMemoryModel, Shader, Int8, Int16, Int64, Float16, TensorsARM, GraphARM],
            [SPV_ARM_tensors, SPV_ARM_graph]> {
          %s
          spirv.ARM.Graph @g(%%x: !spirv.arm.tensor<4xi16>%s) -> !spirv.arm.tensor<4xi16> {
            %s
            spirv.ARM.GraphOutputs %%x : !spirv.arm.tensor<4xi16>
          }
        }""";
    return graph.formatted(declarations, arguments, body);
  }

  /**
   * Returns a module around {@code %y = ...}, with a graph input of its own for each operand, and
   * the entry point that a binary needs.
   */
  static String around(String line) {
    Matcher parts = LINE.matcher(line);
    assertThat(parts.matches()).isTrue();
    List<String> types = List.of(parts.group(2).split(",\\s+", -1));
    StringBuilder arguments = new StringBuilder();
    StringJoiner uses = new StringJoiner(", ");
    for (int i = 0; i < types.size(); i++) {
      arguments.append(", %v").append(i).append(": ").append(types.get(i));
      uses.add("%v" + i);
    }
    String op = "%y = " + parts.group(1) + uses + " : " + parts.group(2) + " -> " + parts.group(3);
    return module(entryPoint(types), arguments.toString(), op);
  }

  private static String entryPoint(List<String> moreInputs) {
    List<String> types = new ArrayList<>(moreInputs);
    types.add(0, "!spirv.arm.tensor<4xi16>");
    types.add(types.get(0));
    StringBuilder variables = new StringBuilder();
    StringBuilder entryPoint = new StringBuilder("spirv.ARM.GraphEntryPoint @g");
    for (int i = 0; i < types.size(); i++) {
      variables.append(
          "spirv.GlobalVariable @v%1$s bind(0, %1$s) : !spirv.ptr<%2$s, UniformConstant>\n"
              .formatted(i, types.get(i)));
      entryPoint.append(", @v").append(i);
    }
    return variables.append(entryPoint).toString();
  }

  static SpirvModuleOp parse(String text) {
    return first(CONTEXT.parse(text), SpirvModuleOp.class);
  }

  static <O> O first(Operation root, Class<O> kind) {
    List<O> found = new ArrayList<>();
    root.walk(kind, found::add);
    return found.get(0);
  }

  /** Returns the lines of a resource, without its comments. */
  static List<String> lines(String resource) throws IOException {
    try (InputStream in = Graphs.class.getResourceAsStream(resource)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .filter(line -> !line.startsWith("#"))
          .toList();
    }
  }
}
