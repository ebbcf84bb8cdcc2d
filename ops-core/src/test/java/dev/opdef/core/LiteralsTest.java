package dev.opdef.core;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.Context;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.internal.data.LiteralMatcher;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiteralsTest {
  private static Datum parse(String text, String type) {
    return Datum.parse(text, Texts.CONTEXT.parseType(type), Texts.CONTEXT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          255;                  i8;               -1 : i8
          18446744073709551615; ui64;             18446744073709551615 : ui64
          0x3C00;               f16;              1.0 : f16
          -1e3;                 f32;              -1000.0 : f32
          7;                    vector<2xindex>;  [7, 7] : tensor<2xindex>
          [1, 2];               tensor<1x2x1xi4>; [1, 2] : tensor<1x2x1xi4>
          [[true], [undefined]]; tensor<*xi1>;    [true, undefined] : tensor<2x1xi1>
          [];                   tensor<2x0xf32>;  [] : tensor<2x0xf32>
          dense<1> : tensor<2xi8>; tensor<?xi8>;  [1, 1] : tensor<2xi8>
          """)
  void aLiteralTakesItsType(String text, String type, String datum) {
    assertThat(parse(text, type).toString()).isEqualTo(datum);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          -1;          ui8;           out of range
          70000;       f16;           out of range
          inf;         f8E4M3FN;      out of range
          0x100;       i8;            out of range
          0.5;         i32;           is no value of 'i32'
          true;        f32;           is no value of 'f32'
          [[1], 2];    tensor<*xi8>;  not all of one length
          [1, [2]];    tensor<*xi8>;  not all of one length
          [1, 2, 3];   tensor<2xi8>;  but got 'tensor<3xi8>'
          1;           tensor<?xi8>;  but got 'i8'
          [1, 2;       tensor<2xi8>;  expected
          """)
  void whatIsNoValueIsRefused(String text, String type, String problem) {
    assertThat(assertThrows(IllegalArgumentException.class, () -> parse(text, type)))
        .hasMessageThat()
        .contains(problem);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          f64;  3.14159265; 3.142;    true
          f64;  3.14159265; 3.14159;  true
          f64;  3.14159265; 3.14;     false
          f64;  3.14159265; 3.1415;   false
          f64;  0.0012346;  0.001235; true
          f64;  0.0012346;  0.0012;   false
          f64;  1e-17;      0;        true
          f64;  0.001;      0;        false
          f32;  -0.0;       0.0;      false
          f32;  -0.0;       -0.0;     true
          f32;  0xFFC00001; nan;      true
          f32;  inf;        -inf;     false
          bf16; 0.333984375; 0.3333;  true
          f16;  undefined;  0;        false
          tensor<?xi8>;   [1, 1]; 1;      true
          tensor<?x?xi8>; [[1, 2]]; [1, 2]; false
          tensor<1x2xi8>; [[1, 2]]; [1, 2]; true
          """)
  void aFloatAgreesToTheDigitsWritten(String type, String datum, String stated, boolean agree) {
    Context context = Texts.CONTEXT;
    assertThat(
            LiteralMatcher.difference(stated, parse(datum, type), context.parseType(type), context)
                .isEmpty())
        .isEqualTo(agree);
  }
}
