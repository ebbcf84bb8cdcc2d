package dev.opdef.ir.eval;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.text.Text;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NpyTest {
  private static byte[] file(int version, String descr, String order, String shape, String data) {
    String header =
        "{'descr': '%s', 'fortran_order': %s, 'shape': %s, }\n"
            .formatted(descr, order.equals("F") ? "True" : "False", shape);
    String length = (char) header.length() + "\0".repeat(version == 1 ? 1 : 3);
    String bytes = new String(HexFormat.of().parseHex(data.replaceAll("[ -]", "")), ISO_8859_1);
    return ("\223NUMPY" + (char) version + "\0" + length + header + bytes).getBytes(ISO_8859_1);
  }

  private static Tensor read(byte[] file, String type) throws IOException {
    return Npy.read(new ByteArrayInputStream(file), Text.parseType(type));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          1; <i2; C; (2,);      0100 feff;          i16;    [1, -2] : tensor<2xi16>
          2; >i2; C; (2L,);     0001 fffe;          si16;   [1, -2] : tensor<2xsi16>
          3; >f4; C; ();        3fc00000;           f32;    1.5 : f32
          1; |u1; F; (2, 3);    01 04 02 05 03 06;  ui8;    [1, 2, 3, 4, 5, 6] : tensor<2x3xui8>
          1; |u1; F; (2, 2, 2); 0105030702060408;   i8;     [1, 2, 3, 4, 5, 6, 7, 8] : tensor<2x2x2xi8>
          1; <f8; F; (3, 0);    -;                  f64;    [] : tensor<3x0xf64>
          1; |b1; C; (3,);      00 01 02;           i1;     [false, true, true] : tensor<3xi1>
          1; <f2; C; (1,);      003c;               f16;    [1.0] : tensor<1xf16>
          1; <V2; C; (1,);      c03f;               bf16;   [1.5] : tensor<1xbf16>
          1; <u2; C; (1,);      c03f;               bf16;   [1.5] : tensor<1xbf16>
          1; <f2; C; (1,);      003e;               bf16;   [1.5] : tensor<1xbf16>
          1; <f1; C; (1,);      3c;                 f8E5M2; [1.0] : tensor<1xf8E5M2>
          1; <V1; C; (2,);      0f ff;              i4;     [-1, -1] : tensor<2xi4>
          1; |i1; C; (2,);      f8 07;              i4;     [-8, 7] : tensor<2xi4>
          1; <i8; C; ();        feffffffffffffff;   i48;    -2 : i48
          1; <i8; C; ();        0300000000000000;   index;  3 : index
          """)
  void reads(
      int version, String descr, String order, String shape, String data, String type, String read)
      throws IOException {
    assertThat(read(file(version, descr, order, shape, data), type).toString()).isEqualTo(read);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          <f8; ();            0000000000000000; f32;  it holds float64, and not float32
          <i8; ();            0000000000000000; i32;  it holds int64, and not int32
          |i1; ();            00;               ui8;  it holds int8, and not uint8
          |b1; ();            00;               i8;   it holds bool, and not int8
          <u2; ();            0000;             f16;  it holds uint16, and not float16
          <f4; (1,);          cdcccc3d;         bf16; element [0] is 0.1, which 'bf16' cannot hold
          |i1; (2,);          01 10;            i4;   element [1] is 16, which 'i4' cannot hold
          <u8; ();            ffffffffffffffff; i48;  is 18446744073709551615, which
          |O;  (1,);          -;                i8;   pickled Python objects
          <c8; ();            -;                f32;  elements of type '<c8'
          <f4; (500000000,);  00;               f32;  announces 2000000000 bytes of data, and 1 follow
          <f4; (99999999999, 99999999999); -;   f32;  a tensor is limited
          <f4; (-1,);         -;                f32;  no valid 'shape'
          <f4; 3;             -;                f32;  no valid 'shape'
          """)
  void refuses(String descr, String shape, String data, String type, String problem) {
    assertThat(assertThrows(Exception.class, () -> read(file(1, descr, "C", shape, data), type)))
        .hasMessageThat()
        .contains(problem);
  }

  @ParameterizedTest
  @CsvSource({
    "504b0304, an archive",
    "80049500, a pickle",
    "934e554d50590400, version 4.0",
    "934e554d50590200ffffffff, a header is limited",
    "312c322c330a, no .npy file"
  })
  void namesWhatElseAFileIs(String bytes, String problem) {
    assertThat(assertThrows(IOException.class, () -> read(HexFormat.of().parseHex(bytes), "i8")))
        .hasMessageThat()
        .contains(problem);
  }

  @Test
  void aFileOfAnyOtherLengthIsRefused(@TempDir Path folder) throws IOException {
    byte[] whole = file(1, "<u2", "C", "(2,)", "0100 0200");
    for (int length = 0; length <= whole.length + 1; length++) {
      Path file = Files.write(folder.resolve("a.npy"), Arrays.copyOf(whole, length));
      if (length == whole.length) {
        assertThat(Npy.read(file).toString()).isEqualTo("[1, 2] : tensor<2xui16>");
      } else {
        assertThrows(IOException.class, () -> Npy.read(file));
      }
    }
  }

  private static byte[] written(Tensor tensor) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Npy.write(tensor, out);
    return out.toByteArray();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "true",
        "dense<[[-8, 7]]> : tensor<1x2xi4>",
        "dense<[15, 0]> : tensor<2xui4>",
        "dense<-5> : tensor<20000xi48>",
        "dense<> : tensor<0x3xindex>",
        "dense<[0.1, 0xFF80]> : tensor<2xbf16>",
        "dense<[448.0, -0.0]> : tensor<2xf8E4M3FN>",
        "0x7F800001 : f32"
      })
  void whatIsWrittenReadsBack(String constant) throws IOException {
    Tensor tensor = Tensor.of(Text.parseAttribute(constant));
    assertThat(read(written(tensor), tensor.elementType().toString())).isEqualTo(tensor);
  }

  @Test
  void theHeaderIsAligned() throws IOException {
    String header = "{'descr': '<i2', 'fortran_order': False, 'shape': (1,), }";
    assertThat(new String(written(Tensor.ofInts(IntegerType.I16, Shape.of(1), 65)), ISO_8859_1))
        .isEqualTo("\223NUMPY\1\0v\0" + header + " ".repeat(117 - header.length()) + "\nA\0");
  }
}
