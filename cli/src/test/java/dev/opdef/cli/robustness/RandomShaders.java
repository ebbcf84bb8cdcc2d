package dev.opdef.cli.robustness;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Writes valid shaders with random arithmetic, memory accesses, selections and loops. */
final class RandomShaders {
  private static final int MAX_DEPTH = 4;

  private final Random random;
  private final StringBuilder text = new StringBuilder();
  private int names;

  private RandomShaders(Random random) {
    this.random = random;
  }

  static String shader(Random random) {
    RandomShaders shader = new RandomShaders(random);
    shader.line(
        """
        spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
        spirv.func @main(%a: i32, %b: i32) -> i32 "None" {
        %cell = spirv.Variable : !spirv.ptr<i32, Function>""");
    shader.line("spirv.ReturnValue " + shader.statements(List.of("%a", "%b"), 0) + " : i32\n}\n}");
    return shader.text.toString();
  }

  /** Writes a few statements, and returns the value of the last. */
  private String statements(List<String> outer, int depth) {
    List<String> visible = new ArrayList<>(outer);
    for (int count = 1 + random.nextInt(4); count > 0; count--) {
      visible.add(statement(visible, depth));
    }
    return visible.get(visible.size() - 1);
  }

  private String statement(List<String> visible, int depth) {
    String operands = pick(visible) + ", " + pick(visible) + " : i32";
    return switch (random.nextInt(depth < MAX_DEPTH ? 6 : 4)) {
      case 0 -> define(pick(List.of("spirv.IAdd ", "spirv.SDiv ", "spirv.GL.UMax ")) + operands);
      case 1 -> {
        String constant = define("spirv.Constant " + random.nextInt() + " : i32");
        yield define("spirv.BitwiseXor " + pick(visible) + ", " + constant + " : i32");
      }
      case 2 -> {
        line("spirv.Store \"Function\" %cell, " + pick(visible) + " : i32");
        yield define("spirv.Load \"Function\" %cell : i32");
      }
      case 3 ->
          define("spirv.Select " + condition(visible) + ", " + operands.replace(":", ": i1,"));
      case 4 -> selection(visible, depth + 1);
      default -> loop(visible, depth + 1);
    };
  }

  private String selection(List<String> visible, int depth) {
    String condition = condition(visible);
    String result = define("spirv.mlir.selection -> i32 {");
    line("spirv.BranchConditional " + condition + ", ^then, ^else");
    for (String label : List.of("^then:", "^else:")) {
      line(label);
      line("spirv.Branch ^merge(" + statements(visible, depth) + " : i32)");
    }
    return merge(result);
  }

  private String loop(List<String> outer, int depth) {
    String result = define("spirv.mlir.loop -> i32 {");
    String counter = fresh();
    List<String> visible = Stream.concat(outer.stream(), Stream.of(counter)).toList();
    line("spirv.Branch ^header(" + pick(outer) + " : i32)\n^header(" + counter + ": i32):");
    line(
        "spirv.BranchConditional " + condition(visible) + ", ^body, ^merge(" + counter + " : i32)");
    line("^body:");
    String next = statements(visible, depth);
    line("spirv.Branch ^continue\n^continue:\nspirv.Branch ^header(" + next + " : i32)");
    return merge(result);
  }

  /** Ends a region, and uses its result: one that is not used leaves no trace in a binary. */
  private String merge(String result) {
    String value = fresh();
    line("^merge(" + value + ": i32):\nspirv.mlir.merge " + value + " : i32\n}");
    return define("spirv.Not " + result + " : i32");
  }

  private String condition(List<String> visible) {
    return define("spirv.SLessThan " + pick(visible) + ", " + pick(visible) + " : i32");
  }

  private String define(String op) {
    String name = fresh();
    line(name + " = " + op);
    return name;
  }

  private String fresh() {
    return "%v" + names++;
  }

  private void line(String line) {
    text.append(line).append('\n');
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
