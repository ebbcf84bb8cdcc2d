package dev.opdef.spirv;

import static com.google.common.truth.Truth.assertThat;
import static dev.opdef.spirv.Modules.instructions;
import static dev.opdef.spirv.Modules.module;
import static dev.opdef.spirv.Modules.refusal;

import dev.opdef.spirv.enums.CoreOpcode;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
