package dev.opdef.core;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.core.quant.UniformQuantizedType;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuantTypesTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          uniform<si8<-128:127>:f32, 0.5:0> => uniform<i8:f32, 5.000000e-01>
          uniform<ui32<1:255>:f16, 0.1:-1> => uniform<u32<1:255>:f16, 1.000000e-01:-1>
          uniform<i8:f32:1, {0.5:1, 2.0}> => uniform<i8:f32:1, {5.000000e-01:1,2.000000e+00}>
          uniform<i4:f16:{1:2,0:1}, {{0.1:3},{2.0}}> => uniform<i4:f16:{1:2, 0:1}, {{9.997550e-02:3}, {2.000000e+00}}>
          uniform<i8:f32:{}, {1.0}> => uniform<i8:f32:{}, {1.000000e+00}>
          any<i8> => any<i8>
          any<u4<1:7>:bf16> => any<u4<1:7>:bf16>
          calibrated<f32<-0.998:2.0>> => calibrated<f32<-0.998:2.000000e+00>>
          """)
  void printsAsMlirDoes(String text, String printed) {
    Type type = Texts.CONTEXT.parseType("!quant." + text);
    assertThat(type.toString()).isEqualTo("!quant." + printed);
    assertThat(Texts.CONTEXT.parseType(type.toString())).isEqualTo(type);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          any<f32> => expected a storage type
          any<i0> => illegal storage type size: 0
          any<u64> => illegal storage type size: 64
          any<i8<-129:3>> => illegal storage type minimum: -129
          any<u8<0:256>> => illegal storage type maximum: 256
          any<i8<3:3>> => illegal storage min and storage max: (3:3)
          uniform<i8:i32, 0.5> => invalid kind of type specified
          uniform<i8:f32, 0.0> => out of expressed type range
          uniform<i8:f16, 65505.0> => 65504.0]
          uniform<i8:f32:-1, {0.5}> => illegal quantized dimension: -1
          uniform<i8:f32:{0:0}, {0.5}> => illegal block size: 0
          uniform<i8:f32:{0:1}, {{0.5}, 0.5}> => another shape
          calibrated<f32<1.0:1.0>> => illegal min and max
          """)
  void refuses(String text, String error) {
    assertThat(Texts.error("func.func private @f(!quant." + text + ")")).contains(error);
  }

  @Test
  void deepBracesAreRefusedWithoutOverflow() {
    String text = "func.func private @f(!quant.uniform<i8:f32:0, " + "{".repeat(100_000);
    assertThrows(DiagnosticException.class, () -> Texts.parse(text));
  }

  @Test
  void factoriesGiveWhatTheParserGives() {
    assertThat(UniformQuantizedType.perTensor(IntegerType.unsigned(8), FloatType.F32, 0.5, 3))
        .isEqualTo(Texts.CONTEXT.parseType("!quant.uniform<u8:f32, 0.5:3>"));
    assertThat(
            UniformQuantizedType.perAxis(
                IntegerType.I8, FloatType.F32, 1, List.of(0.5, 2.0), List.of(0L, 1L)))
        .isEqualTo(Texts.CONTEXT.parseType("!quant.uniform<i8:f32:1, {0.5, 2.0:1}>"));
    assertThrows(
        DiagnosticException.class,
        () ->
            UniformQuantizedType.perAxis(
                IntegerType.I8, FloatType.F32, 1, List.of(0.5), List.of()));
  }
}
