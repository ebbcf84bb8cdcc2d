package dev.opdef.benchmarks.input;

import java.io.PrintWriter;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;

/** SPIR-V modules. */
public final class Shaders {
  private static final int OPS_PER_FUNCTION = 500;
  private static final List<String> TYPES =
      List.of("f32", "vector<2xf32>", "vector<3xf32>", "vector<4xf32>");
  private static final List<String> UNARY =
      List.of("FNegate", "GL.Cos", "GL.Exp", "GL.FAbs", "GL.Floor", "GL.Sin", "GL.Sqrt", "GL.Tan");
  private static final List<String> BINARY =
      List.of("FAdd", "FMul", "FSub", "GL.FMax", "GL.FMin", "GL.Pow");
  private static final String MODULE =
      "spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {\n";

  private Shaders() {}

  /** Writes about so many arithmetic ops, in functions of one block. */
  public static void arithmetic(int ops, PrintWriter out) {
    Random random = new Random(0);
    out.print(MODULE);
    for (int function = 0; function * OPS_PER_FUNCTION < ops; function++) {
      String type = pick(TYPES, random);
      out.print("  spirv.func @f" + function + "(%0: " + type + ") -> " + type + " \"None\" {\n");
      for (int last = 0; last < OPS_PER_FUNCTION; last++) {
        String op =
            random.nextBoolean()
                ? pick(UNARY, random) + " %" + last
                : pick(BINARY, random) + " %" + last + ", %" + random.nextInt(last + 1);
        out.print("    %" + (last + 1) + " = spirv." + op + " : " + type + "\n");
      }
      out.print("    spirv.ReturnValue %" + OPS_PER_FUNCTION + " : " + type + "\n  }\n");
    }
    out.print("}\n");
  }

  /** Writes one function with a chain of so many blocks, which all use the first one's argument. */
  public static void blocks(int count, PrintWriter out) {
    out.print(
        MODULE + "  spirv.func @f(%x: f32) -> f32 \"None\" {\n    %v0 = spirv.FNegate %x : f32\n");
    for (int i = 1; i < count; i++) {
      out.print("    spirv.Branch ^b" + i + "(%v" + (i - 1) + " : f32)\n");
      out.print("  ^b" + i + "(%a" + i + ": f32):\n");
      out.print("    %v" + i + " = spirv.FAdd %a" + i + ", %x : f32\n");
    }
    out.print("    spirv.ReturnValue %v" + (count - 1) + " : f32\n  }\n}\n");
  }

  /** Writes one block of so many ops, each of which uses the one before it. */
  public static void chain(int ops, PrintWriter out) {
    block(ops, index -> index - 1, out);
  }

  /** Writes one block of so many ops, which all use one value. */
  public static void uses(int ops, PrintWriter out) {
    block(ops, index -> 0, out);
  }

  /** Writes so many functions, each of which calls the one after it. */
  public static void symbols(int count, PrintWriter out) {
    out.print(MODULE);
    for (int i = 0; i < count; i++) {
      out.print("  spirv.func @f" + i + "() \"None\" {\n");
      if (i + 1 < count) {
        out.print("    spirv.FunctionCall @f" + (i + 1) + "() : () -> ()\n");
      }
      out.print("    spirv.Return\n  }\n");
    }
    out.print("}\n");
  }

  private static void block(int ops, IntUnaryOperator operandOf, PrintWriter out) {
    out.print(MODULE + "  spirv.func @f(%0: f32) -> f32 \"None\" {\n");
    for (int i = 1; i <= ops; i++) {
      out.print("    %" + i + " = spirv.FNegate %" + operandOf.applyAsInt(i) + " : f32\n");
    }
    out.print("    spirv.ReturnValue %" + ops + " : f32\n  }\n}\n");
  }

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
