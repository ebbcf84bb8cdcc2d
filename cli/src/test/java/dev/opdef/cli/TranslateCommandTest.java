package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TranslateCommandTest {
  private static final String MODULE =
      """
      spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
        spirv.GlobalVariable @scale : !spirv.ptr<f32, Private>
      }
      """;

  @TempDir Path folder;

  @Test
  void writesAndReadsBinariesByTheirStems() throws IOException {
    Path text = Files.writeString(folder.resolve("a.mlir"), MODULE);
    Path binary = folder.resolve("a.spv");
    assertThat(
            Call.of(
                "translate",
                "-no-implicit-module",
                "-serialize-spirv",
                text,
                "--output-dir",
                folder))
        .isEqualTo(new Call(0, "", ""));
    assertThat(ByteBuffer.wrap(Files.readAllBytes(binary)).order(ByteOrder.LITTLE_ENDIAN).getInt())
        .isEqualTo(0x07230203);
    assertThat(Call.of("translate", "--deserialize-spirv", binary))
        .isEqualTo(new Call(0, MODULE, ""));
  }

  @Test
  void roundTripsEachChunk() {
    String input = MODULE + "// -----\n" + MODULE;
    assertThat(
            Call.withInput(
                input,
                "translate",
                "--no-implicit-module",
                "--split-input-file",
                "--test-spirv-roundtrip"))
        .isEqualTo(new Call(0, MODULE + "\n" + MODULE, ""));
  }

  @Test
  void anImplicitModuleAroundOneSpirvModuleIsUnwrapped() {
    assertThat(Call.withInput(MODULE, "translate", "--test-spirv-roundtrip"))
        .isEqualTo(new Call(0, MODULE, ""));
  }

  @Test
  void aModuleAsMlirsPipelinesLeaveItIsUnwrapped() {
    String target =
        "spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>";
    String alone = "module attributes {" + target + "} {" + MODULE + "}";
    String besideHost =
        "module attributes {gpu.container_module} {" + MODULE + "func.func private @host()}";
    for (String text : List.of(alone, besideHost)) {
      assertThat(Call.withInput(text, "translate", "--test-spirv-roundtrip"))
          .isEqualTo(new Call(0, MODULE, ""));
    }
  }

  @Test
  void secondModuleIsRefused() {
    Call call = Call.withInput(MODULE + MODULE, "translate", "--serialize-spirv");
    assertThat(call.err())
        .contains("error: a binary holds one 'spirv.module', and this is another");
    assertThat(call.status()).isEqualTo(1);
  }

  @Test
  void anOpBesideTheSpirvModuleIsRefused() {
    Call call = Call.withInput(MODULE + "func.func private @f()", "translate", "--serialize-spirv");
    assertThat(call.err())
        .contains("error: expected one 'spirv.module' op and nothing else, got 'func.func'");
    assertThat(call.status()).isEqualTo(1);
  }

  @Test
  void whatIsNoBinaryGetsAWordOffset() {
    Call call = Call.withInput("\177ELF\2\1\1\0", "translate", "--deserialize-spirv");
    assertThat(call.err()).startsWith("<stdin>: word 0");
    assertThat(call.status()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "translate",
        "translate --serialize-spirv --deserialize-spirv",
        "translate --deserialize-spirv --split-input-file"
      })
  void needsOneDirection(String arguments) {
    assertThat(Call.of((Object[]) arguments.split(" ")).status()).isEqualTo(2);
  }
}
