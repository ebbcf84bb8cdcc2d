package dev.opdef.ir.internal.text;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.text.Text;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.TensorType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpellingTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "-7 : si4",
        "18446744073709551615 : ui64",
        "-340282366920938463463374607431768211456 : i200",
        "-1 : si1",
        "false",
        "0x7FF8000000000123 : f64",
        "0x4CBEBC21 : f32",
        "1.500000e+400 : f128",
        "0.0012345678899999999 : f64",
        "1.23456789E-4 : f64",
        "[3, 2.500000e+00, 0x7FF0000000000000 : f64, 3 : i16]",
        "{\"a b\", z = @a::@\"b c\"}",
        "\"\\C3(\\00\\22\\\\\" : i8",
        "array<ui16: 65535>",
        "array<bf16: 1.500000e+00>",
        "array<i1: false>",
        "array<f64>",
        "dense<[[[1], [2]], [[3], [4]]]> : tensor<2x2x1xindex>",
        "dense<(1,-2)> : tensor<3xcomplex<i8>>",
        "dense<[-1, 36893488147419103232]> : vector<2xi70>",
        "dense<> : tensor<2x0xi1>",
        "dense<[\"p\", \"q\"]> : tensor<2x!other.word>",
        "sparse<[[0, 2], [1, 0]], [4, 5]> : tensor<2x3xi8>",
        "sparse<> : tensor<3xf32>",
        "dense_resource<\"a b\"> : tensor<?xi8>",
        "tensor<?x0xcomplex<f16>, {a}>",
        "vector<[2]x3xindex>",
        "vector<f32>",
        "memref<*xi8, 2>",
        "memref<2x?xi8, strided<[?, -1], offset: ?>, \"far\">",
        "(() -> ()) -> (tuple<>, none)",
        "() -> (() -> i1)",
        "affine_set<(d0)[s0] : (d0 * 2 - s0 >= 0, d0 mod 3 == 0)>",
        "[distinct[0]<1 : i8>, distinct[1]<>, distinct[0]<1 : i8>]",
        "loc(fused<unit>[\"a\":1:2 to :9, callsite(\"f\" at \"g\"(\"b\":3:4 to 5:6))])",
        "#other.a<(x) -> \"]\"> : i8",
        "#other<a b>",
        "!other<_a>",
        "!demo.flat.grid<2x?x!demo.code>",
        "#demo<mode fast>",
        "dense<[1, 2]> : !demo.flat.grid<2xi8>",
        "dense<\"0x0000\"> : tensor<2x!demo.code>",
        "dense<[\"0x01\", \"0x02\"]> : tensor<2x!demo.code>",
        "dense<tensor<2x!demo.scaled> : [5.000000e-01 : f4E2M1FN, 6.000000e+00 : f4E2M1FN]>",
        "dense<tensor<64x!demo.scaled> : 0.000000e+00 : f4E2M1FN>"
      })
  void printsAsWritten(String text) {
    assertThat(Text.of(Texts.read("value " + text))).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      200 : i8                                  | -56 : i8
      0xfe : ui8                                | 254 : ui8
      - 3                                       | -3 : i64
          @a : : @b                                 | @a::@b
      2.                                        | 2.000000e+00 : f64
      7.0e4 : f16                               | 0x7C00 : f16
      9.0 : f4E2M1FN                            | 6.000000e+00 : f4E2M1FN
      -0.0 : f8E5M2FNUZ                         | 0.000000e+00 : f8E5M2FNUZ
      1.0e-99999999999 : f128                   | 0.000000e+00 : f128
      {b = unit, "a" = 1 : i1}                  | {a = true, b}
      dense<[[7], [7]]> : tensor<2x1xi8>        | dense<7> : tensor<2x1xi8>
      dense<"0x05"> : tensor<3xi1>              | dense<[true, false, true]> : tensor<3xi1>
      dense<"0x010001"> : tensor<3xi1>          | dense<[true, false, true]> : tensor<3xi1>
      dense<"0xfeff0100"> : tensor<2xi16>       | dense<[-2, 1]> : tensor<2xi16>
      dense<tensor<2xi8> : [1 : i8, 2 : i8]>    | dense<[1, 2]> : tensor<2xi8>
      tensor< 0 x 1xf32 >                       | tensor<0x1xf32>
      memref<2xi8, affine_map<(i) -> (i)>, 0>   | memref<2xi8>
      affine_map<(i, j) -> (2 + j + i - 3)>     | affine_map<(d0, d1) -> (d0 + d1 - 1)>
      affine_map<(i) -> (i - i floordiv 4 * 4)> | affine_map<(d0) -> (d0 mod 4)>
      loc(fused["a", unknown, fused["a"]])      | loc("a")
      !demo<flat.grid<f32>>                     | !demo.flat.grid<f32>
      """)
  void printsInNormalForm(String text, String printed) {
    assertThat(Text.of(Texts.read("value " + text))).isEqualTo(printed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      -129 : i8                                 | 1:2: integer constant out of range for attribute
      3 : f16                                   | 1:1: unexpected decimal integer literal for a floating point value
      0x10000 : f16                             | 1:1: hexadecimal float constant out of range for type
      -2.0 : f8E8M0FNU                          | 1:2: 'f8E8M0FNU' has no negative values
      [1, 2                                     | 1:6: expected ',' or ']'
      {a, a}                                    | 1:5: duplicate key 'a' in dictionary attribute
      "a\\zb"                                   | 1:3: unknown escape in string literal
      dense<[1]> : tensor<2xi8>                 | 1:1: inferred shape of elements literal ([1]) does not match type ([2])
      dense<[1, [2]]> : tensor<2xi8>            | 1:14: tensor literal is invalid; ranks are not consistent between elements
      dense<[1, 300]> : tensor<2xi8>            | 1:11: integer constant out of range for type
      dense<"0x010201"> : tensor<3xi1>          | 1:1: elements hex data size is invalid for provided type: 'tensor<3xi1>'
      dense<(1, 2)> : tensor<2xi8>              | 1:1: the elements of 'tensor<2xi8>' are not complex
      dense<tensor<2x!demo.scaled> : 1.0 : f32> | 1:38: expected an element of type 'f4E2M1FN', but got 'f32'
      tensor<2xnone>                            | 1:1: invalid tensor element type
      tensor<2f32>                              | 1:9: expected 'x' in dimension list
      affine_map<(i) -> (i * i)>                | 1:22: non-affine expression: at least one of the multiply operands has to be either a constant or symbolic
      [!demo.cod]                               | 1:8: unknown type `cod` in dialect `demo`; it has code, flat.grid, scaled
      [!demo.code<1>]                           | 1:12: unexpected text at the end of this 'demo' type or attribute
      [!other.a<(>]                             | 1:10: unbalanced '(' character in pretty dialect name
      [#nowhere]                                | 1:10: undefined symbol alias id 'nowhere'
      """)
  void refusesWithPlaceAndReason(String text, String error) {
    assertThat(Texts.refusal(text)).isEqualTo(error);
  }

  @Test
  void roundsOnceWhereTheDoubleIsATie() {
    // As a double this is exactly halfway between 1 and the next f16.
    assertThat(Text.parseAttribute("1.00048828125000000000001 : f16"))
        .isEqualTo(FloatAttribute.ofBits(FloatType.F16, 0x3C01));
    assertThat(Text.parseAttribute("1.00048828125 : f16"))
        .isEqualTo(FloatAttribute.ofBits(FloatType.F16, 0x3C00));
  }

  @Test
  void printsMoreThanAHundredElementsAsBytes() {
    boolean[] values = new boolean[101];
    values[1] = true;
    values[100] = true;
    assertThat(
            DenseElementsAttribute.ofBooleans(TensorType.of(IntegerType.I1, 101), values)
                .toString())
        .isEqualTo("dense<\"0x02" + "00".repeat(11) + "10\"> : tensor<101xi1>");
  }

  @Test
  void keepsUnknownDialectsOnlyWhenAllowed() {
    DiagnosticException refusal =
        assertThrows(DiagnosticException.class, () -> Text.parseType("!other.a"));
    assertThat(refusal)
        .hasMessageThat()
        .startsWith("<text>:1:1: error: type created with unregistered dialect 'other'");
  }
}
