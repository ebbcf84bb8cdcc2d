package dev.opdef.spirv;

import static com.google.common.truth.Truth.assertThat;
import static dev.opdef.spirv.Modules.module;
import static dev.opdef.spirv.Modules.refusal;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Version;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class RequirementsTest {
  private static final String BUFFER = "!spirv.ptr<!spirv.struct<(f16 [0]), Block>, StorageBuffer>";

  /** Returns a module of one entry point, which calls nothing, and a function with some ops. */
  private static String shader(
      String triple, String model, String top, String parameters, String ops) {
    return """
        spirv.module Logical GLSL450 requires #spirv.vce<%s> {
          %s
          spirv.func @f(%s) "None" {
            %s
            spirv.Return
          }
          spirv.func @main() "None" {
            spirv.Return
          }
          spirv.EntryPoint "%s" @main
        }"""
        .formatted(triple, top, parameters, ops, model);
  }

  private static String least(String text) {
    SpirvModuleOp module = Modules.parse(text);
    SpirvModules.updateVce(module);
    SpirvBinary.serialize(module, warning -> assertThat(warning.message()).isEmpty());
    return module.vceTriple().orElseThrow().toString().replace("#spirv.vce", "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          %p: !spirv.ptr<i64, Workgroup>; spirv.AtomicIIncrement <Workgroup> <None> %p : !spirv.ptr<i64, Workgroup>; Int64; the capability Int64Atomics; <v1.0, [Shader, Int64Atomics], []>
          %p: !spirv.ptr<f32, Workgroup>, %x: f32; spirv.EXT.AtomicFAdd <Workgroup> <None> %p, %x : !spirv.ptr<f32, Workgroup>; Matrix; the capability AtomicFloat32AddEXT,; <v1.0, [Shader, AtomicFloat32AddEXT], [SPV_EXT_shader_atomic_float_add]>
          %x: i32; spirv.GroupNonUniformIAdd <Subgroup> <Reduce> %x : i32 -> i32; GroupNonUniformArithmetic; version v1.3; <v1.3, [Shader, GroupNonUniformArithmetic], []>
          %x: vector<2xi32>; spirv.SDot %x, %x : vector<2xi32> -> i32; DotProduct; the extension SPV_KHR_integer_dot_product; <v1.0, [Shader, DotProductInputAll, DotProduct], [SPV_KHR_integer_dot_product]>
          %c: i1, %x: vector<2xf32>; spirv.Select %c, %x, %x : i1, vector<2xf32>; Matrix; version v1.4; <v1.4, [Shader], []>
          %c: i1, %p: !spirv.ptr<f32, Workgroup>; spirv.Select %c, %p, %p : i1, !spirv.ptr<f32, Workgroup>; Matrix; the capability VariablePointers; <v1.0, [VariablePointers], [SPV_KHR_variable_pointers]>
          %x: f32; spirv.FDiv %x, %x {fp_rounding_mode = #spirv.fp_rounding_mode<RTE>} : f32; Matrix; the capability RoundedDivideSqrtINTEL; <v1.0, [Shader, RoundedDivideSqrtINTEL], [SPV_INTEL_rounded_divide_sqrt]>
          %x: f16; spirv.FNegate %x : f16; Float16Buffer; the capability Float16; <v1.0, [Shader, Float16], []>
          %x: f32; spirv.ExtInst "NonSemantic.DebugPrintf" 1("x") : () -> (); Matrix; version v1.6 or the extension SPV_KHR_non_semantic_info; <v1.0, [Shader], [SPV_KHR_non_semantic_info]>
          """)
  void whatIsLackingIsRefusedAtTheOpAndWorkedOut(
      String parameters, String op, String declared, String lack, String triple) {
    String text = shader("v1.0, [Shader, " + declared + "], []", "GLCompute", "", parameters, op);
    assertThat(refusal(text)).contains(":4:5: error: ");
    assertThat(refusal(text)).contains(lack);
    assertThat(least(shader("v1.0, [], []", "GLCompute", "", parameters, op))).isEqualTo(triple);
  }

  @Test
  void narrowNumbersThatAreOnlyMovedNeedOnlyStorage() {
    String ops =
        """
        %%v = spirv.mlir.addressof @v : %s
        %%0 = spirv.Constant 0 : i32
        %%p = spirv.AccessChain %%v[%%0] : %s, i32 -> !spirv.ptr<f16, StorageBuffer>
        %%x = spirv.Load "StorageBuffer" %%p : f16
        %%y = spirv.FConvert %%x : f16 to f32"""
            .formatted(BUFFER, BUFFER);
    String top = "spirv.GlobalVariable @v : " + BUFFER;
    assertThat(least(shader("v1.3, [], []", "GLCompute", top, "", ops)))
        .isEqualTo("<v1.3, [Shader, StorageBuffer16BitAccess], []>");
    assertThat(least(shader("v1.0, [], []", "GLCompute", top, "", ops)))
        .contains("[SPV_KHR_16bit_storage, SPV_KHR_storage_buffer_storage_class]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          v1.4, [], [];             MissKHR;  '';          <v1.4, [RayTracingKHR], [SPV_KHR_ray_tracing]>
          v1.0, [RayTracingNV], []; MissKHR;  '';          <v1.0, [RayTracingNV], [SPV_NV_ray_tracing]>
          v1.4, [], [];             MeshEXT;  PrimitiveId; <v1.4, [MeshShadingEXT], [SPV_EXT_mesh_shader]>
          v1.0, [], [];             Fragment; PrimitiveId; <v1.0, [Geometry], []>
          v1.5, [], [];             Vertex;   Layer;       <v1.5, [Shader, ShaderLayer], []>
          v1.0, [], [];             Vertex;   Layer;       <v1.0, [ShaderViewportIndexLayerEXT], [SPV_EXT_shader_viewport_index_layer]>
          v1.3, [], [];             Vertex;   SubgroupSize; <v1.3, [Shader, GroupNonUniform], []>
          v1.0, [Int64], ["SPV_X"]; Vertex;   ClipDistance; <v1.0, [Shader], ["SPV_X"]>
          """)
  void choosesWhatIsDeclaredThenWhatSuitsTheStage(
      String declared, String model, String builtIn, String triple) {
    String top =
        builtIn.isEmpty()
            ? ""
            : "spirv.GlobalVariable @v built_in(\"" + builtIn + "\") : !spirv.ptr<i32, Input>";
    assertThat(least(shader(declared, model, top, "", ""))).isEqualTo(triple);
  }

  @Test
  void whatOnlyVulkanAsksIsAWarning() {
    String image =
        "!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>";
    String text =
        shader(
            "v1.0, [Shader], []",
            "Fragment",
            "",
            "%i: " + image + ", %xy: vector<2xi32>, %t: vector<4xf32>",
            "spirv.ImageWrite %i, %xy, %t : " + image + ", vector<2xi32>, vector<4xf32>");
    assertThat(Modules.warnings(text))
        .containsExactly(
            "'spirv.ImageWrite' op should have the capability StorageImageWriteWithoutFormat, which the module does not declare");
    assertThat(SpirvBinary.requiredCapabilities(Modules.parse(text)))
        .containsExactly(Capability.STORAGE_IMAGE_WRITE_WITHOUT_FORMAT);
  }

  @Test
  void aUsedBuiltInIsRefusedUnlessItIsFreeToMention() {
    String top = "spirv.GlobalVariable @v built_in(\"BaseVertex\") : !spirv.ptr<i32, Input>";
    String text =
        shader(
            "v1.3, [Shader], []",
            "Vertex",
            top,
            "",
            "spirv.mlir.addressof @v : !spirv.ptr<i32, Input>");
    assertThat(refusal(text)).contains("needs the capability DrawParameters");
    assertThat(Modules.warnings(text.replace("BaseVertex", "ClipDistance")).get(0))
        .contains("should have the capability ClipDistance");
  }

  @Test
  void aScopeIsAPlainConstantOnceItIsFrozen() {
    String text =
        shader(
            "v1.0, [Shader], []",
            "GLCompute",
            "spirv.SpecConstant @scope spec_id(0) = 2 : i32",
            "",
            "spirv.MemoryBarrier @scope, <None>");
    assertThat(refusal(text))
        .contains("CooperativeMatrixNV for a specialization constant as 'memory_scope'");
    SpirvModuleOp module = Modules.parse(text);
    assertThrows(
        DiagnosticException.class, () -> Specialization.setDefaults(module, Map.of(0, 99)));
    Specialization.freeze(module);
    assertThat(Modules.throughBinary(module.toString())).contains("MemoryBarrier <Workgroup>");
  }

  @Test
  void aDecorationThatNamesAVariableIsNoUseOfIt() {
    String buffer = BUFFER.replace("f16", "i32");
    String top =
        """
        spirv.GlobalVariable @count : %s
        spirv.GlobalVariable @data {counter_buffer = @count} : %s"""
            .formatted(buffer, buffer);
    String text =
        shader("v1.4, [Shader], []", "Vertex", top, "", "spirv.mlir.addressof @data : " + buffer);
    assertThat(refusal(text.replace("\" @main", "\" @f"))).contains("must list @data, which");
  }

  @Test
  void aPointerIsNotCastInSilence() {
    String text =
        shader(
            "v1.0, [Shader, Float16Buffer], []",
            "GLCompute",
            "",
            "%p: !spirv.ptr<f16, Workgroup>",
            "spirv.Bitcast %p : !spirv.ptr<f16, Workgroup> to !spirv.ptr<f32, Workgroup>");
    assertThat(refusal(text)).contains("'spirv.Bitcast' op needs the capability Float16");
    assertThat(Modules.warnings(text.replace("Float16Buffer", "Float16")).get(0))
        .contains("a cast gives no typed pointer that is logical");
  }

  private static String kernel(String addressing, String parameter, String op) {
    return "spirv.module %s OpenCL { spirv.func @f(%s) \"None\" {\n%s\nspirv.Return } }"
        .formatted(addressing, parameter, op);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "spirv.PtrCastToGeneric %p : !spirv.ptr<f32, Function> to !spirv.ptr<f32, Generic>",
        "spirv.Bitcast %p : !spirv.ptr<f32, Function> to i64"
      })
  void someOpsTakeOnlyPointersThatHaveAddresses(String op) {
    String pointer = "%p: !spirv.ptr<f32, Function>";
    assertThat(least(kernel("Physical64", pointer, op))).contains("Kernel");
    assertThat(assertThrows(DiagnosticException.class, () -> least(kernel("Logical", pointer, op))))
        .hasMessageThat()
        .contains("breaks the rule that in a binary");
  }

  @Test
  void aRoundedSquareRootNeedsWhatARoundedDivisionDoes() {
    String root = "spirv.CL.sqrt %x : f32 {fp_rounding_mode = #spirv.fp_rounding_mode<RTE>}";
    assertThat(least(kernel("Physical64", "%x: f32", root))).contains("RoundedDivideSqrtINTEL");
  }

  @Test
  void bytesInABufferBlockCountAsUniform() {
    String top =
        "spirv.GlobalVariable @v : !spirv.ptr<!spirv.struct<(i8 [0]), BufferBlock>, Uniform>";
    assertThat(least(shader("v1.3, [], []", "Vertex", top, "", "")))
        .contains("UniformAndStorageBuffer8BitAccess");
  }

  @Test
  void aVersionCanBeTooLate() {
    String top =
        "spirv.GlobalVariable @v : !spirv.ptr<!spirv.struct<(f32 [0]), BufferBlock>, Uniform>";
    String text = shader("v1.4, [Shader], []", "Vertex", top, "", "");
    assertThat(refusal(text))
        .contains("needs version v1.3 or earlier for the Decoration BufferBlock");
    assertThat(least(text)).isEqualTo("<v1.3, [Shader], []>");
  }

  @Test
  void interfaceListsFollowTheVersion() {
    String text =
        """
        spirv.module Logical GLSL450 requires #spirv.vce<v1.4, [Shader], []> {
          spirv.GlobalVariable @own : !spirv.ptr<f32, Private>
          spirv.func @helper() "None" {
            %p = spirv.mlir.addressof @own : !spirv.ptr<f32, Private>
            %x = spirv.Load "Private" %p : f32
            spirv.Return
          }
          spirv.func @main() "None" {
            spirv.FunctionCall @helper() : () -> ()
            spirv.Return
          }
          spirv.EntryPoint "Vertex" @main
        }""";
    assertThat(refusal(text)).contains("'spirv.EntryPoint' op must list @own");
    String completed = Modules.read(Modules.writeLeast(text)).toString();
    assertThat(completed).contains("@main, @own");
    assertThat(Modules.throughBinary(completed.replace("v1.4", "v1.3")))
        .doesNotContain("@main, @own");
  }

  @Test
  void aModuleWithoutEntryPointsIsALibrary() {
    String text = "spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {}";
    assertThat(Modules.throughBinary(text)).contains("[Shader, Linkage]");
    assertThat(least(text)).isEqualTo("<v1.0, [Shader, Linkage], []>");
  }

  @Test
  void aTargetBoundsTheChoice() {
    String text =
        "module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {"
            + shader("v1.0, [], []", "Vertex", "spirv.GlobalVariable @v : " + BUFFER, "", "")
            + "}";
    assertThat(SpirvModules.leastVce(inner(text.replace("f16", "f32"))).version())
        .isEqualTo(Version.V1_3);
    assertThat(assertThrows(DiagnosticException.class, () -> SpirvModules.leastVce(inner(text))))
        .hasMessageThat()
        .contains("StorageBuffer, which the target environment does not allow");
  }

  private static SpirvModuleOp inner(String text) {
    return Modules.CONTEXT.parse(text).body().operations(SpirvModuleOp.class).get(0);
  }
}
