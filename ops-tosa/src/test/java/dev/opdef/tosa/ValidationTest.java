package dev.opdef.tosa;

import static com.google.common.truth.Truth.assertThat;
import static dev.opdef.tosa.Models.run;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Validation, and the least target. */
class ValidationTest {
  private static List<String> validate(ModuleOp model, String target) {
    run(model, "tosa-attach-target", target);
    return run(model, "tosa-validate", "strict-op-spec-alignment");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      emptyValue = "",
      textBlock =
          """
      abs | '' | 2xi32 | 2xi32 | profiles=pro_fp | illegal: requires any of [pro_int] profiles/extensions to be specified in the target environment
      abs | '' | 2xi64 | 2xi64 | profiles=pro_int | compatible with 1.1.draft (got 1.0) and requires any of [int64] profiles/extensions
      abs | '' | 2xi8 | 2xi8 | profiles=pro_int | got (i8,i8), did you mean (i32,i32)?
      abs | '' | 2xf64 | 2xf64 | profiles=pro_fp | element type 'f64' is not legal
      abs | '' | ?xi32 | ?xi32 | profiles=pro_int | shape dimension cannot be dynamic
      abs | '' | 1x1x1x1x1x1x1xi32 | *xi32 | profiles=pro_int | operand rank(shape) <= MAX_RANK (6), got 7
      abs | '' | 536870912xi32 | 536870912xi32 | profiles=pro_int | operand tensor size (in bytes)
      abs | '' | 2xi32 | 2xi32 | profiles=pro_int extensions=bf16 | use of extension 'bf16' requires any of profiles: [pro_fp]
      abs | '' | 2xi32 | 2xi32 | profiles=pro_int extensions=int64 | minimum required version is 1.1.draft
      cast | '' | 2xbf16 | 2xf8E5M2 | profiles=pro_fp extensions=bf16 | requires all of [bf16, fp8e5m2]
      cast | input_unsigned(true) | 2xi8 | 2xi32 | profiles=pro_int | input_unsigned = true requires specification version
      gather | '' | 1x4x2xi8 1x3xi32 | 1x3x2xi8 | profiles=pro_fp | [pro_int] profiles/extensions OR requires specification version
      mul | '' | 2xi32 2xi32 1xi8 | 2xi32 | profiles=pro_int | variable value for operand #2 (shift)
      mul | '' | 2xi8 2xi8 1=1xi8 | 2xi32 | profiles=pro_int | needs a shift of 0
      table | '' | 2xi8 0=255xi8 | 2xi8 | profiles=pro_int | needs a table of 256 entries
      slice | '' | 4xi8 [3] [2] | 2xi8 | profiles=pro_int | needs start + size to be at most 4
      matmul | '' | 1x2x3xi8 1x4x5xi8 0=1xi8 0=1xi8 | 1x2x5xi32 | profiles=pro_int | columns in a and rows in b, but got 3 and 4
      scatter | '' | 1x4x2xi8 1=1x2xi32 1x2x2xi8 | 1x4x2xi8 | profiles=pro_int | batch 0 repeats 1
      max_pool2d_adaptive | '' | 1x1x1x1xi8 [1,1] [9000,1] [0,0,0,0] | 1x1x1x1xi8 | specification_version=1.1.draft profiles=pro_int | stride <= MAX_STRIDE (8192), got 9000
      """)
  void refuses(
      String name,
      String attributes,
      String operands,
      String results,
      String target,
      String message) {
    List<String> errors = validate(Models.op(name, attributes, operands, results), target);
    assertThat(errors).hasSize(1);
    assertThat(errors.get(0)).contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      emptyValue = "",
      textBlock =
          """
      add | '' | 2xf32 2xf32 | 2xf32 | V1_0 EIGHT_K [PRO_FP] []
      add | '' | ?xi32 ?xi32 | ?xi32 | V1_1_DRAFT EIGHT_K [PRO_INT] []
      add | '' | *xi32 *xi32 | *xi32 | V1_0 NONE [PRO_INT] []
      mul | '' | 2xbf16 2xbf16 1xi8 | 2xbf16 | V1_0 EIGHT_K [PRO_FP] [EXT_BF16, EXT_DYNAMIC]
      argmax | axis(0) | 2xf16 | i64 | V1_1_DRAFT EIGHT_K [PRO_FP] [EXT_INT64]
      cast | '' | 32xf32 | 32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:!tosa.mxint8> | V1_1_DRAFT EIGHT_K [PRO_FP] [EXT_MX_COMMON, EXT_MX_INT8]
      cast_from_block_scaled | block_size<BLOCK_SIZE_32> | 32xf8E5M2 1xf8E8M0FNU | 32xf32 | V1_1_DRAFT EIGHT_K [PRO_FP] [EXT_MX_COMMON, EXT_MX_FP8E5M2]
      rescale | scale32(true) rounding_mode<DOUBLE_ROUND> per_channel(false) input_unsigned(false) output_unsigned(false) | 2xi32 1=1xi32 9=1xi8 0=1xi32 5=1xi8 | 2xi8 | V1_0 EIGHT_K [PRO_INT] [EXT_DOUBLEROUND]
      """)
  void findsTheLeastTarget(
      String name, String attributes, String operands, String results, String expected) {
    TargetEnv least = Validation.leastTarget(Models.op(name, attributes, operands, results));
    assertThat(
            least.specificationVersion()
                + " "
                + least.level()
                + " "
                + least.profiles()
                + " "
                + least.extensions())
        .isEqualTo(expected);
  }

  @Test
  void reportsEveryOpThatNoTargetRuns() {
    ModuleOp model =
        Models.function(
            "%x: T<2xi8>",
            """
        %a = tosa.abs %x : (T<2xi8>) -> T<2xi8>
        %b = tosa.bitwise_not %a : (T<2xi8>) -> T<2xi8>
        %c = tosa.exp %b : (T<2xi8>) -> T<2xi8>""");
    List<Diagnostic> errors =
        assertThrows(DiagnosticException.class, () -> Validation.leastTarget(model)).diagnostics();
    assertThat(errors.stream().map(error -> error.fileLocation().orElseThrow().line()).toList())
        .containsExactly(2, 4)
        .inOrder();
  }

  @Test
  void checksProfilesOnlyWhenStrict() {
    ModuleOp model = Models.op("abs", "", "2xbf16", "2xbf16");
    assertThat(run(model, "tosa-validate", "")).isEmpty();
    assertThat(run(model, "tosa-validate", "strict-op-spec-alignment")).hasSize(1);
  }

  @Test
  void checksSignaturesOnRequest() {
    ModuleOp model = Models.function("%x: T<0xf32>", "");
    assertThat(run(model, "tosa-validate", "")).isEmpty();
    assertThat(run(model, "tosa-validate", "validate-function-signature").get(0))
        .contains("no dimension of size 0");
  }

  @Test
  void reportsShapeArithmeticOutsideItsDomain() {
    ModuleOp model =
        Models.function(
            "",
            """
        %a = tosa.const_shape values(dense<0> : T<1xindex>) : () -> !tosa.shape<1>
        %b = tosa.mod_shape %a, %a : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>""");
    assertThat(validate(model, "specification_version=1.1.draft profiles=pro_int extensions=shape"))
        .containsExactly(
            "'tosa.mod_shape' op needs a dividend of 0 or more and a divisor of 1 or more, but got 0 and 0");
  }

  @Test
  void allowsSixNestedConditionalsAt8k() {
    String body = "";
    for (int depth = 1; depth <= 7; depth++) {
      body = "tosa.cond_if %c : T<i1> {\n" + body + "tosa.yield\n} else {\ntosa.yield\n}\n";
      assertThat(run(Models.function("%c: T<i1>", body), "tosa-validate", ""))
          .hasSize(depth <= 6 ? 0 : 1);
    }
  }

  @Test
  void theExampleModelRunsOnTheFloatProfile() throws IOException {
    ModuleOp model = Models.CONTEXT.parse(Path.of("../examples/model.mlir"));
    assertThat(ShapeInference.inferShapes(model)).isEmpty();
    assertThat(run(model, "tosa-attach-least-target", "")).isEmpty();
    assertThat(Validation.targetOf(model))
        .isEqualTo(
            TosaAttributes.targetEnv(
                SpecificationVersion.V1_0, Level.EIGHT_K, List.of(Profile.PRO_FP), List.of()));
  }
}
