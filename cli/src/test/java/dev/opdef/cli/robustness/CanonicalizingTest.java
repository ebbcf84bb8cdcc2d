package dev.opdef.cli.robustness;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.opdef.core.func.FuncOp;
import dev.opdef.ir.Context;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.Operation;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.EvaluationException;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.TensorBuffer;
import dev.opdef.ir.rewrite.Canonicalizer;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvBinary;
import dev.opdef.spirv.SpirvModuleOp;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Canonicalizing random programs keeps them valid, keeps their results, and comes to rest. */
class CanonicalizingTest {
  private static final Canonicalizer CANONICALIZER =
      Canonicalizer.of(Context.withInstalledDialects());
  private static final int RUNS = 8;
  private static final List<String> ARITH =
      Stream.of(
              "addi", "subi", "muli", "andi", "ori", "xori", "minsi", "maxui", "shli", "shrsi",
              "divsi", "remui")
          .map(name -> "arith." + name)
          .toList();
  private static final List<String> SPIRV =
      Stream.of("IAdd", "ISub", "IMul", "BitwiseAnd", "BitwiseOr", "BitwiseXor", "UMod", "SDiv")
          .map(name -> "spirv." + name)
          .toList();

  @Property(tries = 200, seed = "1")
  void arithmetic(@ForAll Random random) {
    keepsResults(chain("arith.constant", ARITH, random), random);
    keepsResults(chain("spirv.Constant", SPIRV, random), random);
  }

  @Property(tries = 100, seed = "2")
  void tosaModels(@ForAll Random random) {
    keepsResults(RandomModels.tosa(random), random);
  }

  @Property(tries = 100, seed = "3")
  void graphsAndShaders(@ForAll Random random) {
    canonicalized(RandomModels.graph(random)).walk(SpirvModuleOp.class, SpirvBinary::serialize);
    canonicalized(RandomShaders.shader(random)).walk(SpirvModuleOp.class, SpirvBinary::serialize);
  }

  /** Returns ops on recent values and on the constants that rules look for. */
  private static String chain(String constant, List<String> ops, Random random) {
    int[] numbers = {0, 1, -1, 2, 3, -128, 127};
    StringBuilder text = new StringBuilder("func.func @f(%v0: i8, %v1: i8) -> (i8, i8) {\n");
    int last = random.nextInt(4, 14);
    for (int i = 2; i <= last; i++) {
      int oldest = Math.max(0, i - 4);
      String op =
          random.nextInt(3) == 0
              ? constant + " " + numbers[random.nextInt(numbers.length)]
              : "%s %%v%s, %%v%s"
                  .formatted(
                      ops.get(random.nextInt(ops.size())),
                      random.nextInt(oldest, i),
                      random.nextInt(oldest, i));
      text.append("%v" + i + " = " + op + " : i8\n");
    }
    return text + "return %v" + last + ", %v" + (last - 1) + " : i8, i8\n}";
  }

  private static Operation canonicalized(String text) {
    Operation program = Laws.parse(text);
    assertWithMessage(text).that(CANONICALIZER.run(program)).isEmpty();
    assertWithMessage(text).that(program.verify()).isEmpty();
    String once = program.toString();
    CANONICALIZER.run(program);
    assertThat(program.toString()).isEqualTo(once);
    return program;
  }

  private static void keepsResults(String text, Random random) {
    FuncOp before = functionOf(Laws.parse(text));
    FuncOp after = functionOf(canonicalized(text));
    for (int run = 0; run < RUNS; run++) {
      List<Tensor> inputs =
          before.argumentTypes().stream().map(type -> draw(type, random)).toList();
      List<Datum> expected;
      try {
        expected = Evaluator.create().call(before, inputs);
      } catch (EvaluationException stopped) {
        assertWithMessage(text)
            .that(stopped.reason())
            .isEqualTo(EvaluationException.Reason.UNDEFINED);
        continue;
      }
      assertWithMessage("%s\nfor %s", text, inputs)
          .that(Evaluator.create().call(after, inputs))
          .isEqualTo(expected);
    }
  }

  private static FuncOp functionOf(Operation module) {
    return ((ModuleOp) module).body().operations(FuncOp.class).get(0);
  }

  private static Tensor draw(Type type, Random random) {
    Type element = ShapedType.elementTypeOrSelf(type);
    TensorBuffer buffer =
        TensorBuffer.zeros(
            element, type instanceof ShapedType shaped ? shaped.shape() : Shape.of());
    for (int i = 0; i < buffer.size(); i++) {
      if (element instanceof FloatType) {
        buffer.setDouble(i, random.nextGaussian());
      } else {
        buffer.setLong(i, random.nextInt(-8, 8));
      }
    }
    return buffer.finish();
  }
}
