package dev.opdef.glsl;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.core.ExampleChecker;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Context;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.Operation;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.Value;
import dev.opdef.ir.definition.Opcode;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.VectorType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class GlOpsTest {
  private static final Context CONTEXT = Context.withInstalledDialects();
  private static final ParseOptions FRAGMENT =
      ParseOptions.DEFAULT.withFreeValues(true).withVerification(false);

  private static Operation parse(String line) {
    return ((ModuleOp) CONTEXT.parse(line, FRAGMENT)).body().firstOp().orElseThrow();
  }

  @Test
  void everyEntryOfTheSetIsAnOp() {
    for (int number = 1; number <= 81; number++) {
      assertThat(CONTEXT.op(new Opcode("GLSL.std.450", number))).isPresent();
    }
  }

  @Test
  void everyOpHasExamplesThatPass() {
    ExampleChecker.requireWorked("spirv.GL");
  }

  @Test
  void formerNamesAreRead() {
    assertThat(parse("%y = spv.GLSL.Tan %x : f32")).isInstanceOf(TanOp.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      quoteCharacter = '~',
      textBlock =
          """
          spirv.GL.Tan %x : f64 ==> operand #0 must be 16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16, but got 'f64'
          spirv.GL.Sqrt %x : i32 ==> operand #0 must be 16/32/64-bit float
          spirv.GL.SMax %a, %b : i32, i16 -> i32 ==> requires the same type for all operands and results
          spirv.GL.FindUMsb %x : i64 ==> operand #0 must be Int32 or fixed-length vector of Int32
          spirv.GL.Cross %a, %b : vector<2xf32> ==> needs vectors of 3 components
          spirv.GL.Length %v : vector<2xf32> -> f16 ==> result type must match operand element type
          spirv.GL.Ldexp %x : f32, %e : vector<2xi32> -> f32 ==> operands must both be scalars or vectors
          spirv.GL.FrexpStruct %x : f32 -> !spirv.struct<(f32, i64)> ==> must be a 32-bit integer for each component
          spirv.GL.Modf %x, %p : f32, !spirv.ptr<f16, Function> ==> pointer must lead to 'f32'
          spirv.GL.PackHalf2x16 %v : vector<3xf32> -> i32 ==> must be vector of Float32 values of length 2
          spirv.GL.Determinant %m : !spirv.matrix<2 x vector<3xf32>> -> f32 ==> needs a square matrix
          spirv.GL.InterpolateAtCentroid %p : !spirv.ptr<f32, Output> -> f32 ==> must be a pointer to an Input
          """)
  void isRefused(String line, String error) {
    assertThat(parse(line).verify().get(0).message()).contains(error);
  }

  @Test
  void theBuilderInfersResultTypes() {
    GlOps gl = new GlOps(Builder.detached());
    Value<VectorType> vector = Value.placeholder(VectorType.of(FloatType.F32, 3));

    assertThat(gl.length(gl.tan(vector).result()).result().type()).isEqualTo(FloatType.F32);
    assertThat(gl.frexpStruct(vector).result().type().toString())
        .isEqualTo("!spirv.struct<(vector<3xf32>, vector<3xi32>)>");
  }
}
