package dev.opdef.spirv;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.diagnostic.DiagnosticException;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SpecializationTest {
  private final SpirvModuleOp module =
      Modules.parse(
          Modules.module(
              "",
              """
              spirv.SpecConstant @count spec_id(0) = 4 : i32
              spirv.SpecConstant @fast spec_id(1) = false
              spirv.SpecConstant @gain spec_id(5) = 1.0 : f32
              spirv.GlobalVariable @tile : !spirv.ptr<!spirv.array<@count x f32>, Private>
              spirv.func @read() -> i32 "None" {
                %count = spirv.mlir.referenceof @count : i32
                %area = spirv.SpecConstantOperation wraps "spirv.IMul"(%count, %count) : (i32, i32) -> i32
                %more = spirv.SpecConstantOperation wraps "spirv.IAdd"(%area, %count) : (i32, i32) -> i32
                spirv.ReturnValue %more : i32
              }"""));

  @Test
  void valuesTakeTheTypesOfTheirConstants() {
    Specialization.setDefaults(module, Map.of(0, "16", 1, true, 5, 0.25f));
    assertThat(module.toString()).contains("@count spec_id(0) = 16 : i32");
    assertThat(module.toString()).contains("@fast spec_id(1) = true");
    assertThat(module.toString()).contains("@gain spec_id(5) = 2.500000e-01 : f32");
  }

  @Test
  void mistakeChangesNothing() {
    String before = module.toString();
    assertThat(refusal(Map.of(0, 8, 2, 1)))
        .contains("no specialization constant 2; its ids are [0, 1, 5]");
    assertThat(refusal(Map.of(0, 0.5))).contains("is 'i32', and cannot be set to 0.5");
    assertThat(refusal(Map.of(0, 1L << 40))).contains("cannot be set");
    assertThat(module.toString()).isEqualTo(before);
  }

  private String refusal(Map<Integer, ?> values) {
    return assertThrows(DiagnosticException.class, () -> Specialization.setDefaults(module, values))
        .getMessage();
  }

  @Test
  void frozenConstantsArePlainInFunctionsAndStayForTypes() {
    Specialization.freeze(module);
    String text = Modules.read(SpirvBinary.serialize(module)).toString();
    assertThat(text).doesNotContain("spec_id");
    assertThat(text).contains("spirv.Constant 20 : i32");
    assertThat(text).doesNotContain("SpecConstantOperation");
    assertThat(text).contains("!spirv.array<@count x f32>");
  }

  @Test
  void lengthStaysAboveZero() {
    String before = module.toString();
    assertThat(refusal(Map.of(0, 0, 1, true)))
        .contains("'spirv.GlobalVariable' op has the size @count in a type, which would be 0");
    assertThat(module.toString()).isEqualTo(before);
  }

  @Test
  void sizesThatFollowFromAValueAreCheckedToo() {
    SpirvModuleOp shader =
        Modules.parse(
            Modules.module(
                "",
                """
                spirv.SpecConstant @n spec_id(0) = 2 : i32
                spirv.SpecConstant @width spec_id(1) = 0 : i32
                spirv.SpecConstantExpression @share : i32 {
                  %all = spirv.Constant 8 : i32
                  %n = spirv.mlir.referenceof @n : i32
                  %share = spirv.UDiv %all, %n : i32
                  spirv.mlir.yield %share : i32
                }
                spirv.func @main() "None" {
                  %parts = spirv.Variable : !spirv.ptr<!spirv.struct<(!spirv.array<@share x f32>)>, Function>
                  spirv.Return
                }
                spirv.EntryPoint "GLCompute" @main
                spirv.ExecutionModeId @main "LocalSizeId" @width, @n, @n"""));
    assertThat(
            assertThrows(
                DiagnosticException.class, () -> Specialization.setDefaults(shader, Map.of(0, 9))))
        .hasMessageThat()
        .contains("@share in a type, which would be 0");
    assertThat(
            assertThrows(
                DiagnosticException.class, () -> Specialization.setDefaults(shader, Map.of(0, 0))))
        .hasMessageThat()
        .contains("@share in a type, which would be undefined");
    // The width is left to the client, until it is frozen.
    Specialization.setDefaults(shader, Map.of(0, 4));
    assertThat(assertThrows(DiagnosticException.class, () -> Specialization.freeze(shader)))
        .hasMessageThat()
        .contains("@width in its workgroups, which would be 0");
  }
}
