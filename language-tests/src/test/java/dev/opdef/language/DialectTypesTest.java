package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Values;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A dialect's types and attributes go wherever their declarations say that they may. */
class DialectTypesTest {
  @RegisterExtension static final Loaded DEMO = new Loaded("features/types.txt");

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          "other.op"() {a = vector<4x!demo.ptr<1>>, b = memref<4x!demo.ptr<1>>} : () -> ()
          "other.op"() {a = vector<4x!other.thing>, b = memref<4x!other.thing>} : () -> ()
          "other.op"() {a = memref<4xf32, #demo.tiled<2>, 1>} : () -> ()
          "other.op"() {a = #demo.null, b = #demo.null : i32, c = #demo.null : f32} : () -> ()
          "other.op"() {a = #demo.next<#demo.address<8> : !demo.ptr<0>> : i1} : () -> ()
          "other.op"() {a = #demo.boxed<-1> : i8, b = #demo.boxed<1.500000e+00> : f32} : () -> ()
          %0 = demo.constant #demo.address<16> : !demo.ptr<1>
          demo.at #demo.address<16> : !demo.ptr<1>
          %0:3 = demo.start
          %0 = demo.make : !demo.ptr<0>
          """)
  void eachIsKept(String line) {
    DEMO.assertKept(line);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
          %0 = "other.op"() : () -> vector<4x!demo.token>; VectorElementTypeInterface
          %0 = "other.op"() : () -> memref<4x!demo.token>; invalid memref element type
          %0 = "other.op"() : () -> memref<*xf32, #demo.tiled<2>>; unranked memref
          demo.at #demo.address<16>; expected ':' and a Pointer after '#demo.address'
          demo.at #demo.address<16> : i32; but found 'i32'
          demo.at <16>; expected ':' and a Pointer
          %0:3 = "demo.start"() : () -> (!demo.token, !demo.ptr<0>, vector<4xf32>); must be shared pointer
          %0 = demo.make : !demo.token; must be pointer-like type
          """)
  void whatIsWrongIsRefused(String line, String message) {
    assertThat(DEMO.refusal(line)).contains(message);
  }

  @Test
  void buildableTypesAreKnownToTheParserAndTheBuilder() throws ReflectiveOperationException {
    assertThat(DEMO.generic("%0:3 = demo.start\n%1:3 = demo.start after %0#0"))
        .contains("(!demo.token) -> (!demo.token, !demo.ptr<3>, vector<4xf32>)");
    Operation first = DEMO.first("%0:3 = demo.start");
    assertThat(Values.typesOf(((Operation) DEMO.call("buildAfter", first)).results()))
        .isEqualTo(Values.typesOf(first.results()));
  }

  @Test
  void theElementOfAComplexTypeIsItsPart() {
    assertThat(DEMO.generic("%0:3 = demo.part : complex<f32>"))
        .contains("(complex<f32>, f32, complex<f32>)");
    assertThat(DEMO.generic("%0:3 = demo.part : tensor<complex<f32>>"))
        .contains("(tensor<complex<f32>>, complex<f32>, complex<f32>)");
  }
}
