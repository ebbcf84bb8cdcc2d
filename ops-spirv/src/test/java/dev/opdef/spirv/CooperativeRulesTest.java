package dev.opdef.spirv;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.spirv.enums.Capability;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the writer and the pass ask of cooperative vectors and matrices. */
final class CooperativeRulesTest {
  private static final String LOAD =
      "spirv.NV.CooperativeVectorLoad %x[%i] : !spirv.ptr<!spirv.rtarray<f32>, StorageBuffer>, i32 -> !vec";

  private static String text(String models, String top, String type, String op) {
    return """
        !vec = !spirv.coopvector<4 x f32>
        !nv = !spirv.nv.coopmatrix<8x8xf32, Subgroup>
        !nvInt = !spirv.nv.coopmatrix<8x8xi32, Subgroup>
        !acc = !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>
        !left = !spirv.coopmatrix<8x8xf32, Subgroup, MatrixA>
        spirv.module %s {
          %s
          spirv.func @f(%%x: %s, %%c: i1, %%i: i32) "None" {
            %s
            spirv.Return
          }
        }"""
        .formatted(models, top, type, op);
  }

  private static String loading(String models) {
    return text(models, "", "!spirv.ptr<!spirv.rtarray<f32>, StorageBuffer>", LOAD);
  }

  private static String refusal(String text) {
    assertThat(Modules.parse(text).verify()).isEmpty();
    return assertThrows(DiagnosticException.class, () -> Modules.writeLeast(text)).getMessage();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          !nv;    spirv.FMul %x, %x : !nv;                      must not be NVIDIA's
          !nvInt; spirv.IMul %x, %x : !nvInt;                   must not be NVIDIA's
          vector<4xsi32>; "spirv.SNegate"(%x) : (vector<4xsi32>) -> !spirv.coopvector<4 x i32>; the result's kind
          !vec;   spirv.GroupNonUniformQuadSwap <Subgroup> %x %i : !vec, i32; must be a constant
          !acc;   spirv.Select %c, %x, %x : i1, !acc;           must not be cooperative matrices
          !nv;    spirv.GroupBroadcast <Subgroup> %x, %i : !nv, i32; a scalar or a vector
          !acc;   spirv.Bitcast %x : !acc to i32;               differs in its elements alone
          !acc;   spirv.Bitcast %x : !acc to !left;             differs in its elements alone
          !acc;   spirv.ConvertFToS %x : !acc to !nvInt;        the same kind and scope
          !vec;   spirv.ConvertFToS %x : !vec to vector<4xi32>; the same kind and scope
          !left;  spirv.FConvert %x : !left to !spirv.coopmatrix<8x8xf16, Subgroup, MatrixB>; one factor
          !vec;   "spirv.CopyObject"(%x) : (!vec) -> vector<4xf32>; the very same type
          !vec;   spirv.CompositeConstruct %x : (!vec) -> !vec; not joined from cooperative vectors
          !acc;   spirv.EXT.CooperativeMatrixConvertUse %x : !acc -> !acc; exactly one
          !acc;   spirv.NV.CooperativeMatrixTranspose %x : !acc -> !left; the result a MatrixB
          i32;    spirv.Undef : !spirv.coopmatrix<8x8xi1, Subgroup, MatrixA>; must be numbers
          """)
  void whatValidatorsRefuseIsNotWritten(String type, String op, String rule) {
    assertThat(refusal(text("Logical Vulkan", "", type, op))).contains(rule);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          '';  spirv.FOrdEqual %v, %v : !vec
          '';  spirv.Bitcast %v : !vec to vector<4xi32>
          spirv.GlobalVariable @w : !spirv.ptr<!vec, Workgroup>; ''
          """)
  void someUsesAreThoseOfALongVector(String top, String op) {
    String plain = loading("Logical Vulkan");
    String text =
        plain.replace(LOAD, "%v = " + LOAD + "\n" + op).replace("spirv.func", top + "\nspirv.func");
    assertThat(SpirvBinary.requiredCapabilities(Modules.parse(plain)))
        .doesNotContain(Capability.LONG_VECTOR_EXT);
    assertThat(SpirvBinary.requiredCapabilities(Modules.parse(text)))
        .contains(Capability.LONG_VECTOR_EXT);
  }

  @Test
  void aMatrixIsNotKeptInSharedMemory() {
    String top = "spirv.GlobalVariable @w : !spirv.ptr<!spirv.array<2 x !nv>, Workgroup>";
    String text = text("Logical Vulkan", top, "i32", "");
    assertThat(refusal(text)).contains("must be Private or Function");
    assertThat(Modules.writeLeast(text.replace("Workgroup", "Private"))).isNotEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          coopvector<@f x f32>;                     is a 'spirv.func' and no specialization constant
          array<@f x f32>;                          is a 'spirv.func' and no specialization constant
          array<@real x f32>;                       @real to be an integer, but it is 'f32'
          coopvector<@long x f32>;                  @long to be a 32-bit integer
          nv.coopmatrix<[@real, 8] x f32, Subgroup>; @real to be an integer
          nv.coopmatrix<8x8xf32, @real>;            @real to be a 32-bit integer
          nv.tensor_view<2, @long, [1, 0]>;         @long to be a boolean
          """)
  void aTypeNamesOnlyAConstantThatSuitsIt(String type, String message) {
    String top = "spirv.SpecConstant @real = 1.0 : f32\nspirv.SpecConstant @long = 1 : i64";
    assertThat(refusal(text("Logical Vulkan", top, "i32", "spirv.Undef : !spirv." + type)))
        .contains(message);
  }

  @Test
  void aVectorShouldHaveVulkansMemoryModel() {
    SpirvModuleOp module = Modules.parse(loading("Logical GLSL450"));
    List<Diagnostic> warnings = new ArrayList<>();
    SpirvModules.updateVce(module, warnings::add);
    SpirvBinary.serialize(module, warnings::add);
    assertThat(warnings).hasSize(2);
    assertThat(warnings.get(1)).isEqualTo(warnings.get(0));
    assertThat(warnings.get(0).toString()).contains("write 'spirv.module Logical Vulkan'");
  }

  @Test
  void aMatrixNeedsVulkansMemoryModel() {
    SpirvModuleOp module = Modules.parse(text("Logical GLSL450", "", "!acc", ""));
    assertThat(assertThrows(DiagnosticException.class, () -> SpirvModules.updateVce(module)))
        .hasMessageThat()
        .contains("needs the memory model Vulkan for the type");
  }

  @Test
  void oneLackIsOneErrorThatNamesThePass() {
    String triple = " requires #spirv.vce<v1.6, [Shader, Linkage, VulkanMemoryModel], []>";
    for (String models : List.of("Logical Vulkan", "Logical Vulkan" + triple)) {
      List<Diagnostic> errors =
          assertThrows(DiagnosticException.class, () -> Modules.write(loading(models)))
              .diagnostics();
      assertThat(errors).hasSize(1);
      assertThat(errors.get(0).message()).doesNotContain("LongVectorEXT");
      assertThat(errors.get(0).notes().get(0).message()).contains("--spirv-update-vce");
    }
  }
}
