package dev.opdef.spirv;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.core.pass.Inline;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.pass.PassManager;
import dev.opdef.ir.pass.Pipeline;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A call stays where its function's body would lose a decoration, or break a construct. */
class InliningTest {
  private static final String IN_LOOP =
      """
      spirv.mlir.loop {
        spirv.Branch ^header
      ^header:
        %s
        spirv.BranchConditional %%c, ^continue, ^merge
      ^continue:
        %s
        spirv.Branch ^header
      ^merge:
        spirv.mlir.merge
      }""";
  private static final String CALL = "spirv.FunctionCall @g(%c) : (i1) -> ()";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          plain       | top      | true
          plain       | header   | true
          plain       | decorated | false
          dontInline  | top      | false
          parameter   | top      | false
          blocks      | top      | true
          blocks      | continue | false
          selection   | continue | true
          selection   | header   | false
          earlyReturn | top      | false
          initialized | top      | true
          initialized | continue | false
          """)
  void isInlinedOnlyWhereThatIsSafe(String callee, String place, boolean isInlined) {
    String text =
        """
        spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
          spirv.func @g(%%c: i1 %s) "%s" {
            %s
            spirv.Return
          }
          spirv.func @f(%%c: i1) "None" {
            %s
            spirv.Return
          }
        }"""
            .formatted(
                callee.equals("parameter") ? "{spirv.decorations = {relaxed_precision}}" : "",
                callee.equals("dontInline") ? "DontInline" : "None",
                body(callee),
                caller(place));
    Operation module = Context.withInstalledDialects().parse(text);
    assertThat(PassManager.DEFAULT.run(Pipeline.of(new Inline()), module)).isEmpty();
    assertThat(module.toString().contains("FunctionCall")).isEqualTo(!isInlined);
  }

  private static String body(String kind) {
    String selection =
        """
        spirv.mlir.selection {
          spirv.BranchConditional %%c, ^then, ^merge
        ^then:
          %s
        ^merge:
          spirv.mlir.merge
        }""";
    String barrier = "spirv.MemoryBarrier <Device>, <None>\n";
    return switch (kind) {
      case "blocks" -> "spirv.BranchConditional %c, ^a, ^b\n^a:\n" + barrier + "spirv.Return\n^b:";
      case "selection" -> selection.formatted(barrier + "spirv.Branch ^merge");
      case "earlyReturn" -> selection.formatted("spirv.Return") + "\n" + barrier;
      case "initialized" ->
          """
          %t = spirv.Constant true
          %v = spirv.Variable init(%t) : !spirv.ptr<i1, Function>
          spirv.Store "Function" %v, %c : i1""";
      default -> "";
    };
  }

  private static String caller(String place) {
    return switch (place) {
      case "header" -> IN_LOOP.formatted(CALL, "");
      case "continue" -> IN_LOOP.formatted("", CALL);
      case "decorated" -> CALL.replace(" :", " {relaxed_precision} :");
      default -> CALL;
    };
  }
}
