package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Native properties are written as MLIR writes them, in both forms. */
class PropertiesTest {
  @RegisterExtension static final Loaded DEMO = new Loaded("features/properties.txt");

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          demo.load %arg0
          demo.load volatile %arg0 atomic monotonic align = 4
          demo.add nuw|nsw %arg0 overflow<nsw, nuw>
          demo.bare unit, 3, [1, 2], "a"
          demo.bare unit_absent, none, [], "a"
          demo.rest <{flag, limit = [3]}>
          demo.rest
          """)
  void propertiesAreSpelled(String line) {
    DEMO.assertKept(line);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          demo.load %arg0; <{align = [], ordering = 0 : i32, shaky = false}>
          demo.load volatile %arg0 atomic monotonic align = 4; <{align = [4], ordering = 2 : i32, shaky}>
          demo.add nsw %arg0 overflow<nuw>; <{overflow = 2 : i32, wrap = 2 : i8}>
          demo.bare unit, 3, [1], "a"; <{flag, label = "a", limit = [3 : i32], sizes = [1 : i32]}>
          demo.rest <{flag = true}>; <{flag, limit = []}>
          demo.named nuw; <{overflow = #demo.overflow<nuw>}>
          "demo.named"() <{overflow = 1}> : () -> (); <{overflow = #demo.overflow<nsw>}>
          """)
  void theGenericFormShowsEach(String line, String properties) {
    assertThat(DEMO.generic(line)).contains(properties);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
          demo.load %arg0 align = 0; whose minimum value is 1
          demo.rest <{limit = 3}>; 'limit' is an array of one value or none
          demo.rest <{limit = [1, 2]}>; 'limit' is an array of one value or none
          demo.rest <{flag = 1}>; unit attribute
          "demo.add"(%arg0) <{wrap = 4 : i8}> : (i32) -> (); 'wrap' failed to satisfy
          """)
  void whatIsWrongIsRefused(String line, String message) {
    assertThat(DEMO.refusal(line)).contains(message);
  }

  @Test
  void anEnumMayBeGivenAsItsAttributeOrAnyInteger() {
    assertThat(
            DEMO.printed(
                "\"demo.add\"(%arg0) <{overflow = #demo.overflow<nuw>, wrap = 1}> : (i32) -> ()"))
        .contains("demo.add nuw %arg0 overflow<nuw>");
  }

  @Test
  void accessorsGivePlainValuesAndCopiesKeepThem() throws ReflectiveOperationException {
    assertThat(DEMO.call("values", DEMO.first("demo.load %arg0").copy()))
        .isEqualTo(List.of(false, "not_atomic", Optional.empty()));
    assertThat(DEMO.call("values", DEMO.first("demo.load volatile %arg0 align = 8").copy()))
        .isEqualTo(List.of(true, "not_atomic", Optional.of(8L)));
  }
}
