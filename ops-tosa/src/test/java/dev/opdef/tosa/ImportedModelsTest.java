package dev.opdef.tosa;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.diagnostic.Diagnostic;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What importers of TFLite models write, and what earlier versions of MLIR did. */
class ImportedModelsTest {
  private static final String STRICT = "strict-op-spec-alignment";
  private static final String RESCALING =
      "scale32(true) rounding_mode<SINGLE_ROUND> per_channel(false) input_unsigned(%s) output_unsigned(%s)";

  private static ModuleOp withUnregistered(String text) {
    return (ModuleOp)
        Models.CONTEXT.parse(
            text.replace("T<", "tensor<"), ParseOptions.DEFAULT.withUnregistered(true));
  }

  /** Returns a model that negates a tensor about the zero point that an op gives. */
  private static ModuleOp negation(String element, String zeroPoint) {
    return withUnregistered(
        """
        func.func @f(%x: T<2xE>) {
          %z = SOURCE : () -> T<1xE>
          %y = tosa.negate %x, %z, %z : (T<2xE>, T<1xE>, T<1xE>) -> T<2xE>
          return
        }"""
            .replace("SOURCE", zeroPoint)
            .replace("xE>", "x" + element + ">"));
  }

  @ParameterizedTest
  @CsvSource({
    "true, 2xui8, 7=1xi8, 0=1xi8, 2xi8",
    "true, 2x!quant.uniform<u8:f32;0.5:128>, -128=1xi8, 0=1xi8, 2x!quant.uniform<i8:f32;0.5>",
    "true, 2xui16, -32768=1xi16, 0=1xi8, 2xi8",
    "true, 2xi16, 32768=1xui16, 0=1xi8, 2xi8",
    "false, 2xi8, 0=1xi8, 3=1xi8, 2xui8"
  })
  void aZeroPointNeedsOnlyTheWidthOfItsTensor(
      boolean fromUnsigned, String input, String inputZp, String outputZp, String output) {
    String operands = String.join(" ", input, "1=1xi32 9=1xi8", inputZp, outputZp);
    ModuleOp model =
        Models.op(
            "rescale",
            RESCALING.formatted(fromUnsigned, !fromUnsigned),
            operands.replace(';', ','),
            output.replace(';', ','));
    assertThat(model.verify()).isEmpty();
  }

  @Test
  void quantizedTypeIsRefusedWithThePassThatHelps() {
    String type = "2x!quant.uniform<i8:f32,0.5>";
    assertThat(Models.run(Models.op("identity", "", type, type), "tosa-validate", "").get(0))
        .endsWith("is not legal; --tosa-strip-quant-types leaves its integers");
  }

  @Test
  void onlyStrictValidationRefusesAnUnsignedType() {
    String operands = "2xui8 1=1xi32 9=1xi8 7=1xi8 0=1xi8";
    ModuleOp model = Models.op("rescale", RESCALING.formatted(true, false), operands, "2xi8");
    assertThat(Models.run(model, "tosa-validate", "")).isEmpty();
    assertThat(Models.run(model, "tosa-validate", STRICT))
        .containsExactly(
            "'tosa.rescale' op is not profile-aligned: element type 'ui8' is not legal");
  }

  @Test
  void aZeroPointOfAnotherWidthIsRefused() {
    String operands = "2xui8 1=1xi32 9=1xi8 0=1xi16 0=1xi8";
    assertThat(
            Models.refusal(
                () -> Models.op("rescale", RESCALING.formatted(true, false), operands, "2xi8")))
        .endsWith("needs input_zp of 8-bit integers to suit input, but got i16");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      reshape | 2x3x4xf32 [6,-1] | 6x4xf32 | V1_0
      reshape | ?x3x4xf32 [-1,12] | ?x12xf32 | V1_1_DRAFT
      slice | 5x4xf32 [2,0] [-1,4] | 3x4xf32 | V1_0
      """)
  void aSizeThatTheOperandsSettleHasATarget(
      String name, String operands, String result, SpecificationVersion version) {
    assertThat(Validation.leastTarget(Models.op(name, "", operands, result)))
        .isEqualTo(
            TosaAttributes.targetEnv(version, Level.EIGHT_K, List.of(Profile.PRO_FP), List.of()));
  }

  @Test
  void anOpenSliceMustStartWithinItsInput() {
    assertThat(
            Models.run(Models.op("slice", "", "5xf32 [5] [-1]", "1xf32"), "tosa-validate", STRICT))
        .containsExactly(
            "'tosa.slice' op needs start + size to be at most 5 in dimension 0, but got 5 + 1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"<{value = dense<5> : T<1xi8>}>", "{value = dense<5> : T<1xi8>}"})
  void anImportedConstantNeedsNoExtension(String value) {
    ModuleOp model = negation("i8", "\"arith.constant\"() " + value);
    assertThat(Models.run(model, "tosa-attach-least-target", "")).isEmpty();
    assertThat(Validation.targetOf(model).profiles()).containsExactly(Profile.PRO_INT);
    assertThat(Validation.targetOf(model).extensions()).isEmpty();
  }

  @Test
  void validationReadsAnImportedConstantButTheVerifierDoesNot() {
    ModuleOp model = negation("f32", "\"arith.constant\"() <{value = dense<2.0> : T<1xf32>}>");
    assertThat(Models.run(model, "tosa-validate", "").get(0)).contains("needs input1_zp to be 0");
  }

  @Test
  void anotherUnregisteredSourceIsNamed() {
    ModuleOp model = negation("i8", "\"npu.load\"() <{value = dense<5> : T<1xi8>}>");
    assertThat(Models.run(model, "tosa-validate", "").get(0))
        .contains("'npu.load' is unregistered");

    List<Diagnostic> warnings = new ArrayList<>();
    assertThat(Validation.leastTarget(model, warnings::add).extensions())
        .containsExactly(Extension.EXT_DYNAMIC);
    assertThat(warnings).hasSize(1);
    assertThat(warnings.get(0).headline())
        .contains(
            "warning: 'tosa.negate' op needs the extension 'dynamic' for input1_zp: 'npu.load' is unregistered");
  }

  @ParameterizedTest
  @CsvSource({
    "BILINEAR, i8, i32, i8",
    "BILINEAR, i16, i48, i16",
    "NEAREST_NEIGHBOR, i8, i8, i32",
    "NEAREST_NEIGHBOR, i16, i16, i48"
  })
  void theModeOfAResizeDecidesItsResult(String mode, String input, String right, String wrong) {
    String attribute = "mode<" + mode + ">";
    String operands = "1x2x2x1x" + input + " [1,1,1,1] [0,0] [0,0]";
    TargetEnv target =
        Validation.leastTarget(Models.op("resize", attribute, operands, "1x2x2x1x" + right));
    ModuleOp model = Models.op("resize", attribute, operands, "1x2x2x1x" + wrong);
    assertThat(Models.messages(Validation.validate(model, target)))
        .containsExactly(
            "'tosa.resize' op needs a result of %s for an input of %s in mode %s, but got %s"
                .formatted(right, input, mode, wrong));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      pad | pad_quant<input_zp = 1> | the operand 'pad_const'
      conv3d | conv_quant<input_zp = 1, weight_zp = 2> | the operands 'input_zp' and 'weight_zp'
      matmul | matmul_quant<a_zp = 1, b_zp = 2> | the operands 'a_zp' and 'b_zp'
      negate | unary_quant<input_zp = 1, output_zp = 2> | the operands 'input1_zp' and 'output_zp'
      avg_pool2d | unary_quant<input_zp = 1, output_zp = 2> | the operands 'input_zp' and 'output_zp'
      """)
  void aRetiredAttributeGetsAdviceWhereverItStands(String op, String attribute, String advice) {
    String entry = "{quantization_info = #tosa." + attribute + "}";
    for (String text :
        List.of(
            "tosa." + op + " " + entry + " : () -> ()",
            "\"tosa." + op + "\"() " + entry + " : () -> ()",
            "\"tosa." + op + "\"() <" + entry + "> : () -> ()",
            "#zero_points = #tosa." + attribute)) {
      String message = Models.refusal(() -> Models.CONTEXT.parse(text));
      assertThat(message).contains("is from an earlier version; use ");
      assertThat(message).contains(advice);
    }
  }

  @Test
  void aVariableBehindAnUnregisteredOpIsNotSaidToBeUndeclared() {
    String text =
        """
        tosa.variable @v : T<2xf32>
        "npu.kernel"() ({ %x = tosa.variable_read @v : T<2xf32> }) : () -> ()""";
    assertThat(Models.refusal(() -> withUnregistered(text)))
        .contains("inside the unregistered op 'npu.kernel'");
  }

  @Tag("native")
  @Test
  void mlirReadsTheExampleModelAsWeDo() throws IOException, InterruptedException {
    Path file = Path.of("../examples/model.mlir");
    Process mlir =
        new ProcessBuilder("mlir-opt", file.toString()).redirectErrorStream(true).start();
    String printed = new String(mlir.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(printed.strip()).isEqualTo(Models.CONTEXT.parse(file).toString().strip());
    assertThat(mlir.waitFor()).isEqualTo(0);
  }
}
