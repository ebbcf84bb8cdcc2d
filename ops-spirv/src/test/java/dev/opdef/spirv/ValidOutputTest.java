package dev.opdef.spirv;

import static com.google.common.truth.Truth.assertThat;
import static dev.opdef.spirv.Modules.instructions;
import static dev.opdef.spirv.Modules.module;
import static dev.opdef.spirv.Modules.refusal;

import dev.opdef.spirv.enums.CoreOpcode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is written is valid, and says what the text said. */
final class ValidOutputTest {
  private static String function(String signature, String ops) {
    return module("Float64", "spirv.func @f" + signature + " \"None\" {\n" + ops + "\n}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          si32; spirv.UDiv %x, %x : si32; the result must not be signed
          f64;  spirv.DPdx %x : f64;      the floats must not be f64
          """)
  void whatOnlyABinaryForbidsOpensButIsNotWritten(String type, String op, String rule) {
    String text = function("(%x: " + type + ")", op + "\nspirv.Return");
    assertThat(Modules.parse(text).verify()).isEmpty();
    assertThat(refusal(text)).endsWith("in a binary, " + rule);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          CompositeConstructCoopMat; array<16 x f16>; coopmatrix<4x16xf16, Subgroup, MatrixA>;
          CompositeConstructCoopMat; array<8 x i32>;  coopmatrix<32x4xi8, Subgroup, MatrixB>;
          CompositeConstructCoopMat; array<8 x f32>;  coopmatrix<4x8xf32, Workgroup, MatrixA>;  the matrix
          CompositeConstructCoopMat; array<4 x f32>;  coopmatrix<8x4xf32, Subgroup, MatrixA>;   the matrix
          CompositeConstructCoopMat; array<8 x si32>; coopmatrix<32x4xi8, Subgroup, MatrixB>;   the array
          CompositeExtractCoopMat;   coopmatrix<4x6xf16, Subgroup, MatrixAcc>; array<3 x i32>;
          CompositeExtractCoopMat;   coopmatrix<4x6xf16, Subgroup, MatrixAcc>; array<6 x i32>;  the array
          BitCastArray;              array<2 x f16>;  array<1 x f32>;
          BitCastArray;              array<2 x f16>;  array<2 x f32>;                           both arrays
          BitCastArray;              array<4 x i8>;   array<1 x f32>;                           both arrays
          """)
  void arraysMustSuitTheirConversion(String op, String from, String to, @Nullable String rule) {
    String line = "spirv.QCOM.%s %%x : !spirv.%s -> !spirv.%s".formatted(op, from, to);
    String text = function("(%x: !spirv." + from + ")", line + "\nspirv.Return");
    SpirvModuleOp module = Modules.parse(text.replace("GLSL450", "Vulkan"));
    SpirvModules.updateVce(module);

    if (rule == null) {
      assertThat(Modules.throughBinary(module.toString())).contains(op);
    } else {
      assertThat(refusal(module.toString())).contains("in a binary, " + rule);
    }
  }

  @Test
  void weightsMustComeFromAMarkedVariable() {
    String text =
        """
        spirv.module Logical GLSL450 requires
            #spirv.vce<v1.6, [Shader, Linkage, TextureSampleWeightedQCOM], [SPV_QCOM_image_processing]> {
          spirv.GlobalVariable @w {weight_texture_qcom} : !spirv.ptr<IMAGE, UniformConstant>
          spirv.func @f(%uv: vector<2xf32>) "None" {
            %p = spirv.mlir.addressof @w : !spirv.ptr<IMAGE, UniformConstant>
            %w = spirv.Load "UniformConstant" %p : IMAGE
            spirv.QCOM.ImageSampleWeighted %w, %uv, %w : IMAGE, vector<2xf32>, IMAGE -> vector<4xf32>
            spirv.Return
          }
        }"""
            .replace(
                "IMAGE",
                "!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, Arrayed, SingleSampled, NeedSampler, Unknown>>");

    assertThat(Modules.warnings(text)).isEmpty();
    assertThat(Modules.warnings(text.replace("2xf32", "3xf32")).get(0)).contains("two components");
    assertThat(refusal(text.replace("{weight_texture_qcom}", ""))).endsWith("WeightTextureQCOM");
  }

  @Test
  void bindlessHandlesHaveOneWidthThatTheBinaryStates() {
    String wide =
        function("(%h: i64)", "spirv.NV.ConvertUToSampler %h : i64 to !spirv.sampler\nspirv.Return")
            .replace("Float64], [", "Int64, BindlessTextureNV], [SPV_NV_bindless_texture");
    String narrow = wide.replace("i64", "i32");
    String stated =
        narrow.replace("> {", "> attributes {sampler_image_addressing_mode = 32 : i32} {");

    assertThat(instructions(Modules.write(wide), CoreOpcode.SAMPLER_IMAGE_ADDRESSING_MODE_NV))
        .containsExactly(List.of(64));
    assertThat(refusal(narrow)).contains("a handle has 64 bits, or 32 if");
    assertThat(Modules.throughBinary(stated)).contains("sampler_image_addressing_mode = 32 : i32");
    assertThat(refusal(stated.replace("= 32", "= 16"))).contains("needs 32 or 64");
  }

  @Test
  void graphsNeedAnEntryPoint() {
    String unoffered = Modules.sample("graph").replaceAll("spirv.ARM.GraphEntryPoint.*", "");

    assertThat(refusal(unoffered)).endsWith("need a spirv.ARM.GraphEntryPoint");
    assertThat(refusal(module("GraphARM", "").replace("[]", "[SPV_ARM_graph]")))
        .endsWith("need a spirv.ARM.GraphEntryPoint");
  }

  @Test
  void aLibraryGetsLinkageWithAWarning() {
    String text = module("", "").replace(", Linkage", "");

    assertThat(Modules.warnings(text).get(0)).contains("its binary gets the capability Linkage");
    assertThat(Modules.throughBinary(text)).contains("[Shader, Linkage]");
  }

  @Test
  void equalTargetsAreMendedFrom16On() {
    String text = function("(%c: i1)", "spirv.BranchConditional %c, ^a, ^a\n^a:\nspirv.Return");
    assertThat(instructions(Modules.write(text), CoreOpcode.BRANCH_CONDITIONAL)).isEmpty();
    assertThat(
            instructions(
                Modules.write(text.replace("v1.6", "v1.5")), CoreOpcode.BRANCH_CONDITIONAL))
        .hasSize(1);
    String header =
        text.replace("spirv.BranchC", "spirv.SelectionMerge \"a\"\nspirv.BranchC")
            .replace("^a:", "^a:\nspirv.Label \"a\"");
    assertThat(instructions(Modules.write(header), CoreOpcode.BRANCH_CONDITIONAL).get(0))
        .containsNoDuplicates();
  }

  @Test
  void stringsNeedNoLaterInstruction() {
    String text =
        module("", "spirv.GlobalVariable @v {user_type_google = \"x\"} : !spirv.ptr<f32, Private>")
            .replace("[]", "[SPV_GOOGLE_user_type]");
    assertThat(instructions(Modules.write(text), CoreOpcode.DECORATE_STRING)).hasSize(1);
    assertThat(instructions(Modules.write(text.replace("v1.6", "v1.0")), CoreOpcode.DECORATE))
        .hasSize(1);
  }

  @Test
  void aConstantsDecorationStaysWithIt() {
    String text =
        Modules.throughBinary(
            function(
                "()",
                """
                %0 = spirv.Constant 1.0 : f32 {relaxed_precision}
                %1 = spirv.Constant 1.0 : f32
                %2 = spirv.FAdd %0, %1 : f32
                spirv.Return"""));
    assertThat(text)
        .containsMatch("Constant 1.0+e.00 : f32 .relaxed_precision.\n.*Constant 1.0+e.00 : f32\n");
  }

  @Test
  void aDecorationWithoutAPlaceIsRefused() {
    assertThat(
            refusal(
                function(
                    "(%x: f32) -> (f32 {spirv.decoration = #spirv.decoration<RelaxedPrecision>})",
                    "spirv.ReturnValue %x : f32")))
        .contains("has a decoration on its result");
    String address =
        """
        spirv.GlobalVariable @v : !spirv.ptr<f32, Private>
        spirv.func @f() "None" {
          %0 = spirv.mlir.addressof @v {relaxed_precision} : !spirv.ptr<f32, Private>
          spirv.Return
        }""";
    assertThat(refusal(module("", address))).contains("belongs on the symbol");
  }

  @Test
  void aBuffersStructIsABlock() {
    String buffer =
        "spirv.GlobalVariable @v : !spirv.ptr<!spirv.struct<(!spirv.struct<(f32 [0])> [0])>, Uniform>";
    assertThat(Modules.throughBinary(module("", buffer)))
        .contains("(!spirv.struct<(f32 [0])> [0]), Block>");
    String part = "\nspirv.GlobalVariable @w : !spirv.ptr<!spirv.struct<(f32 [0])>, Uniform>";
    assertThat(Modules.warnings(module("", buffer + part)).get(0))
        .endsWith("another struct holds it");
  }

  @Test
  void aWorkgroupsVariableStartsAsNull() {
    byte[] binary =
        Modules.write(
            module(
                "", "spirv.GlobalVariable @v initializer(0 : i32) : !spirv.ptr<i32, Workgroup>"));
    assertThat(instructions(binary, CoreOpcode.CONSTANT_NULL)).hasSize(1);
  }

  @Test
  void labelsAndVoidPointersComeBack() {
    String text =
        Modules.throughBinary(
            function(
                "(%p: !spirv.ptr<none, Private>)",
                """
                spirv.Branch ^next
                ^next:
                spirv.Label "here"
                spirv.ExtInst "NonSemantic.Test" 1(#spirv.label<"here">) : () -> ()
                spirv.Return"""));
    assertThat(text).contains("!spirv.ptr<none, Private>");
    assertThat(text).containsMatch("spirv.Label \"block0\"\n.*#spirv.label<\"block0\">");
  }

  @Test
  void aLargeConstantStandsOnceInAFunction() {
    String table =
        IntStream.range(0, 300)
            .mapToObj(i -> i + " : i32")
            .collect(Collectors.joining(", ", "[", "]"));
    String use = "spirv.CompositeExtract %t[1 : i32] : !spirv.array<300 x i32>\n";
    String ops =
        "%t = spirv.Constant "
            + table
            + " : !spirv.array<300 x i32>\n"
            + use
            + "spirv.Branch ^next\n^next:\n"
            + use
            + "spirv.Return";
    assertThat(Modules.throughBinary(function("()", ops)).split("299 : i32", -1)).hasLength(2);
  }

  @Test
  void decorationWithAnEmptyListIsNotDropped() {
    String variable = "spirv.GlobalVariable @v {component = []} : !spirv.ptr<f32, Input>";
    assertThat(Modules.refusal(Modules.module("", variable)))
        .contains("has the decoration Component with [], which is not what that takes");
  }
}
