package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import com.google.gson.JsonParser;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReflectCommandTest {
  private static final String SHADER =
      """
      spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader], []> {
        spirv.SpecConstant @gain spec_id(2) = 0.1 : f32
        spirv.GlobalVariable @push
            : !spirv.ptr<!spirv.struct<Push, ("a\\"b": vector<2xf32> [16]), Block>, PushConstant>
        spirv.func @main() "None" {
          spirv.Return
        }
        spirv.EntryPoint "GLCompute" @main
        spirv.ExecutionMode @main "LocalSize", 8, 4, 1
      }""";

  @TempDir Path folder;

  @Test
  void textAndBinaryGiveTheSameJson() {
    Call text = Call.withInput(SHADER, "reflect");
    assertThat(JsonParser.parseString(text.out()))
        .isEqualTo(
            JsonParser.parseString(
                """
                {"entryPoints": [{"name": "main", "model": "GLCompute",
                    "workgroupSize": {"x": {"size": 8}, "y": {"size": 4}, "z": {"size": 1}},
                    "inputs": [], "outputs": [], "descriptors": []}],
                 "descriptors": [],
                 "pushConstants": [{"name": "push", "layout": {"name": "Push", "size": 24, "members":
                    [{"name": "a\\"b", "elementType": "vector<2xf32>", "offset": 16, "size": 8}]}}],
                 "shaderRecords": [],
                 "specializationConstants":
                    [{"name": "gain", "id": 2, "type": "f32", "size": 4, "defaultValue": 0.1}],
                 "graphConstants": []}"""));
    assertThat(Call.of("reflect", binary())).isEqualTo(text);
  }

  @Test
  void strippedBinaryKeepsItsLayout() {
    Path file = binary();
    assertThat(Call.of("translate", "--strip-names", file, "-o", file).status()).isEqualTo(0);
    String json = Call.of("reflect", file).out();
    assertThat(json).contains("\"offset\": 16");
    assertThat(json).doesNotContainMatch("\"(gain|push|Push)\"");
  }

  @Test
  void constantsAreSetByAPass() {
    assertThat(Call.withInput(SHADER, "opt", "--spirv-specialize=set=2:0.5 freeze").out())
        .contains("@gain = 5.000000e-01 : f32");
    Call mistyped = Call.withInput(SHADER, "opt", "--spirv-specialize=set=gain:1");
    assertThat(mistyped.status()).isEqualTo(2);
    assertThat(mistyped.err()).contains("takes ID:VALUE, not 'gain:1'");
  }

  private Path binary() {
    Path file = folder.resolve("shader.spv");
    assertThat(Call.withInput(SHADER, "translate", "--serialize-spirv", "-o", file).err())
        .isEmpty();
    return file;
  }

  @Test
  void textInPlaceOfABinaryGetsAHint() {
    assertThat(Call.withInput(SHADER, "translate", "--strip-names").err())
        .contains("this is text, and no SPIR-V binary; add --serialize-spirv");
  }
}
