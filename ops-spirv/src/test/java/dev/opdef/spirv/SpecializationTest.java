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
                spirv.ReturnValue %area : i32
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
    assertThat(text).contains("spirv.Constant 16 : i32");
    assertThat(text).doesNotContain("SpecConstantOperation");
    assertThat(text).contains("!spirv.array<@count x f32>");
  }
}
