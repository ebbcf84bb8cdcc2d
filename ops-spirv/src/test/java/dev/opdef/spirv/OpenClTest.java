package dev.opdef.spirv;

import static com.google.common.truth.Truth.assertThat;
import static dev.opdef.spirv.Modules.CONTEXT;
import static dev.opdef.spirv.Modules.refusal;

import dev.opdef.core.ExampleChecker;
import dev.opdef.ir.Block;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Shape;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.opencl.ClOp;
import dev.opdef.spirv.opencl.Exponentials;
import dev.opdef.spirv.opencl.FloatParts;
import dev.opdef.spirv.opencl.Geometry;
import dev.opdef.spirv.opencl.Trigonometry;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The instructions of OpenCL.std. */
final class OpenClTest {
  private static final int SET = 10;
  private static final int COS = 14;
  private static final int POPCOUNT = 166;

  /** Returns a function whose parameters are the free values of some lines. */
  private static String function(String name, String lines) {
    ParseOptions options = ParseOptions.DEFAULT.withFreeValues(true).withVerification(false);
    Block fragment = ((ModuleOp) CONTEXT.parse(lines, options)).body();
    List<String> free =
        Pattern.compile("%\\w+")
            .matcher(lines)
            .results()
            .map(MatchResult::group)
            .distinct()
            .filter(value -> !lines.contains(value + " ="))
            .toList();
    String parameters =
        fragment.arguments().stream()
            .map(value -> free.get(value.index()) + ": " + value.type())
            .collect(Collectors.joining(", "));
    return "spirv.func @%s(%s) \"None\" {\n%s\nspirv.Return\n}\n"
        .formatted(name, parameters, lines);
  }

  private static String kernel(String functions) {
    return "spirv.module Physical64 OpenCL requires #spirv.vce<v1.0, [Kernel, Addresses, Linkage, Int8, Int16, Int64, Float16], []> {\n%s}"
        .formatted(functions);
  }

  @Test
  void everyOpHasExamplesThatPass() {
    ExampleChecker.Report report = ExampleChecker.of(CONTEXT).check(List.of("spirv.CL"));
    assertThat(report.failures()).isEmpty();
    assertThat(report.withoutExample()).isEmpty();
    assertThat(report.checked()).isAtLeast(162);
  }

  @Test
  @Tag("native")
  void spirvValAcceptsEveryExample(@TempDir Path folder) throws IOException, InterruptedException {
    String all =
        CONTEXT.ops().stream()
            .filter(op -> ClOp.class.isAssignableFrom(op.javaType()))
            .map(op -> function(op.javaType().getSimpleName(), op.examples().get(0)))
            .collect(Collectors.joining());
    Modules.requireValid(Modules.writeLeast(kernel(all)), folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      quoteCharacter = '~',
      textBlock =
          """
          cos %x : i32 ==> must be 16/32/64-bit float
          s_max %x, %y : f32 ==> must be 8/16/32/64-bit integer
          u_mul24 %x, %y : i64 ==> must be Int32
          ldexp %x, %n : vector<2xf32>, i32 ==> needs an integer for each component
          ilogb %x : f32 -> vector<2xi32> ==> needs an integer for each component
          nan %x : i32 -> f16 ==> needs integers as wide as the components of 'f16'
          fract %x, %p : f32, !spirv.ptr<f16, Function> ==> pointer must lead to 'f32'
          frexp %x, %p : f32, !spirv.ptr<i64, Function> ==> pointer must lead to 'i32'
          modf %x, %p : f32, !spirv.ptr<f32, UniformConstant> ==> CrossWorkgroup or Generic storage
          cross %a, %b : vector<2xf32> ==> among [3, 4]
          length %p : vector<8xf32> -> f32 ==> among [1, 2, 3, 4]
          u_upsample %a, %b : i8 -> i32 ==> result must be 'i16'
          select %a, %b, %c : f32, i8 ==> needs integers as wide
          shuffle %x, %m : vector<3xf32>, vector<2xi32> -> vector<2xf32> ==> among [2, 4, 8, 16]
          vloadn %i, %p, 2 : i64, !spirv.ptr<f32, Function> -> vector<3xf32> ==> loads 2 components
          vloadn %i, %p, 2 : i32, !spirv.ptr<f32, Function> -> vector<2xf32> ==> must count in 64 bits
          vload_half %i, %p : i64, !spirv.ptr<f32, Function> -> f32 ==> pointer must lead to 'f16'
          vstore_half %x, %i, %p : f16, i64, !spirv.ptr<f16, Function> ==> must be 32/64-bit float
          prefetch %p, %n : !spirv.ptr<f32, Workgroup>, i64 ==> must lead to CrossWorkgroup storage
          printf %p : !spirv.ptr<i32, UniformConstant> -> i32 ==> in a binary, the format is bytes
          printf %p : !spirv.ptr<i8, UniformConstant> -> i64 ==> in a binary, the result has 32 bits
          printf %p : !spirv.ptr<i8, Function> -> i32 ==> SPV_EXT_relaxed_printf_string_address_space
          """)
  void isRefused(String line, String error) {
    assertThat(refusal(kernel(function("f", "spirv.CL." + line)))).contains(error);
  }

  @Test
  void aModuleWithoutKernelIsWrittenWithAWarning() {
    String text = Modules.module("", function("f", "spirv.CL.cos %x : f32"));

    assertThat(Modules.warnings(text).get(0)).contains("should have the capability Kernel");
    assertThat(SpirvBinary.requiredCapabilities(Modules.parse(text))).contains(Capability.KERNEL);
  }

  @Test
  void aGenericInstructionIsWrittenAsTheOp() {
    String generic = function("f", "spirv.ExtInst \"OpenCL.std\" 14(%x) : (f32) -> f32");

    assertThat(Modules.throughBinary(kernel(generic))).contains("spirv.CL.cos %arg0 : f32");
  }

  @Test
  void anInvalidInstructionIsKeptByEveryReader() {
    byte[] binary =
        Assembler.shader()
            .op(CoreOpcode.EXT_INST_IMPORT, SET, "OpenCL.std")
            .function(11)
            .op(CoreOpcode.EXT_INST, Assembler.UINT, 12, SET, COS, Assembler.ONE)
            .op(CoreOpcode.EXT_INST, Assembler.UINT, 13, SET, POPCOUNT)
            .op(CoreOpcode.EXT_INST, Assembler.UINT, 14, SET, POPCOUNT, 12, 13)
            .op(CoreOpcode.EXT_INST, Assembler.UINT, 15, SET, POPCOUNT, 14)
            .end()
            .bytes();
    List<Diagnostic> warnings = new ArrayList<>();

    String text = SpirvBinary.deserialize(CONTEXT, "a.spv", binary, warnings::add).toString();

    assertThat(warnings).hasSize(3);
    assertThat(text).contains("spirv.ExtInst \"OpenCL.std\" 166(%0, %1)");
    assertThat(text).contains("spirv.CL.popcount %2");
    assertThat(Modules.read(binary).toString()).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({
    "1, 0.0, -1.0, -0.0",
    "-2, -0.0, 1.0, -0.0",
    "0.5, 1.0, 0.0, Infinity",
    "1.5, -1.0, 0.0, -Infinity",
    "1e300, 0.0, 1.0, 0.0",
    "Infinity, NaN, NaN, NaN"
  })
  void halfTurnsAreExact(double x, double sine, double cosine, double tangent) {
    assertThat(Trigonometry.SinpiOp.sinpi(x)).isEqualTo(sine);
    assertThat(Trigonometry.CospiOp.cospi(x)).isEqualTo(cosine);
    assertThat(Trigonometry.TanpiOp.tanpi(x)).isEqualTo(tangent);
  }

  @Test
  void theEndsOfTheRangeAreAsSpecified() {
    double infinity = Double.POSITIVE_INFINITY;
    Tensor far = Tensor.ofDoubles(FloatType.F64, Shape.of(2), -infinity, 7);

    assertThat(Geometry.NormalizeOp.normalize(far).toDoubleArray()).isEqualTo(new double[] {-1, 0});
    assertThat(Exponentials.PowrOp.powr(1, infinity)).isNaN();
    assertThat(Exponentials.RootnOp.rootn(-0.0, -3)).isNegativeInfinity();
    assertThat(FloatParts.NextafterOp.step(infinity, 0, FloatType.F16)).isEqualTo(65504.0);
    assertThat(FloatParts.NextafterOp.step(65504, infinity, FloatType.F16)).isPositiveInfinity();
    assertThat(FloatParts.IlogbOp.power(Double.MIN_VALUE)).isEqualTo(-1074);
  }
}
