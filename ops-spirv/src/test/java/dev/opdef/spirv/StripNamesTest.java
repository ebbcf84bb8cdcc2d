package dev.opdef.spirv;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.diagnostic.DiagnosticException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class StripNamesTest {
  private static final byte[] NAMED =
      Modules.write(
          """
          spirv.module Logical GLSL450 requires #spirv.vce<v1.6, [Shader], []> {
            spirv.GlobalVariable @secretBuffer bind(0, 1)
                : !spirv.ptr<!spirv.struct<SecretBlock, ("secretMember": f32 [0]), Block>, Uniform>
            spirv.func @secretFunction() "None" {
              %x = spirv.Constant 1.0 : f32
              %y = spirv.FNegate %x : f32 loc("secretValue")
              spirv.ExtInst "NonSemantic.Shader.DebugInfo.100" 35("secret.glsl") : () -> ()
              spirv.ExtInst "NonSemantic.DebugPrintf" 1("y is %f", %y) : (f32) -> ()
              spirv.Return
            }
            spirv.EntryPoint "Vertex" @secretFunction as "main"
          }""");

  @Test
  void onlyWhatAClientNeedsStays() {
    byte[] stripped = SpirvBinary.stripNames("a.spv", NAMED);
    assertThat(new String(stripped, StandardCharsets.ISO_8859_1))
        .doesNotContainMatch("(?i)secret|DebugInfo");
    String text = Modules.read(stripped).toString();
    assertThat(text).contains("y is %f");
    assertThat(text).contains("bind(0, 1)");
    assertThat(text).contains("spirv.EntryPoint \"Vertex\" @main");
    assertThat(SpirvBinary.stripNames("a.spv", stripped)).isEqualTo(stripped);
  }

  @Test
  void cutBinaryIsRefused() {
    byte[] cut = Arrays.copyOf(NAMED, 24);
    assertThat(assertThrows(DiagnosticException.class, () -> SpirvBinary.stripNames("a.spv", cut)))
        .hasMessageThat()
        .contains("word 5 (OpCapability): error: the binary is cut short");
  }
}
