package dev.opdef.language.directive;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.diagnostic.DiagnosticException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The library's directives read and write MLIR's text. */
class CommonDirectivesTest {
  private static final Context CONTEXT = Context.withInstalledDialects();

  private static Operation parse(String op) {
    return CONTEXT.parse("func.func @f(%arg0: index) {\n" + op + "\nreturn\n}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          lists.plain []                       | array<i64>
          lists.plain [-1, %arg0]              | array<i64: -1, -9223372036854775808>
          lists.typed [%arg0 : index, 7]       | array<i64: -9223372036854775808, 7>
          lists.round (2, %arg0)               | array<i64: 2, -9223372036854775808>
          lists.angled <2, %arg0 : index>      | array<i64: 2, -9223372036854775808>
          lists.scalable [2, [4], [%arg0]]     | false, true, true
          lists.optional at [3, %arg0]         | array<i64: 3, -9223372036854775808>
          lists.optional                       | "lists.optional"() :
          lists.grid []                        | array<i64>
          lists.grid 7                         | array<i64: 7>
          lists.grid 0x3x10                    | array<i64: 0, 3, 10>
          lists.grid 2x?x4                     | array<i64: 2, -9223372036854775808, 4>
          """)
  void readsAndWrites(String custom, String stored) {
    Operation module = parse(custom);

    assertThat(module.toString()).contains(" " + custom + "\n");
    assertThat(PrintOptions.DEFAULT.withGeneric(true).text(module)).contains(stored);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          lists.plain [a]                      | expected SSA value or integer
          lists.plain [%arg0 : index]          | expected ']'
          lists.typed [%arg0]                  | expected ':'
          lists.round [1]                      | expected '('
          lists.scalable [[4, 2]]              | expected ']'
          lists.grid -1                        | expected a size or '?'
          lists.grid 2x                        | expected a size or '?'
          lists.grid 2x99999999999999999999    | invalid dimension
          """)
  void refuses(String text, String message) {
    assertThat(assertThrows(DiagnosticException.class, () -> parse(text)))
        .hasMessageThat()
        .contains(message);
  }

  @Test
  void valueWithoutAnEntryIsNotLost() {
    String op = "\"lists.plain\"(%arg0) <{integers = array<i64: 1>}> : (index) -> ()";

    assertThat(parse(op).toString()).contains(op);
  }
}
