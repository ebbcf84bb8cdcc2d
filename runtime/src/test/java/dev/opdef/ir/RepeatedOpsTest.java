package dev.opdef.ir;

import static com.google.common.truth.Truth.assertThat;
import static dev.opdef.ir.HandMadeDialects.errors;
import static dev.opdef.ir.HandMadeDialects.parse;

import dev.opdef.ir.attribute.UnitAttribute;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The parser remembers lines that repeat, and nobody must be able to tell. */
class RepeatedOpsTest {
  private static final String VALUES =
      """
      %a = "x.y"() : () -> i1
      %b:2 = "x.y"() : () -> (i1, i1)
      %wide = "x.y"() : () -> i8
      """;

  /** Five ops for each list of operands, which stands for the $ in the text. */
  private static String lines(String text, String... operands) {
    StringBuilder lines = new StringBuilder(VALUES);
    for (int i = 0; i < 5 * operands.length; i++) {
      lines.append("%" + i + " = " + text.replace("$", operands[i / 5]) + "\n");
    }
    return lines + "%late = \"x.y\"() : () -> i1\n";
  }

  /** The same text with a comment on each line that no other has. */
  private static String unrepeated(String text) {
    List<String> lines = List.of(text.split("\n", -1));
    return IntStream.range(0, lines.size())
        .mapToObj(i -> lines.get(i) + " // " + i)
        .collect(Collectors.joining("\n"));
  }

  private static String printed(String text) {
    return PrintOptions.DEFAULT.withDebugInfo(true).text(parse(text));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"x.y\"($) <{p = 1}> {q} : (i1, i1) -> i1",
        "\"x.y\"($) : (i1, i1) -> i1 // a comment\r",
        "\"x.y\"($) : (i1, i1) -> i1 loc(\"file\":1:2)",
        "\"x.y\"($) : (i1, i1) -> i1\n loc(\"file\":1:2)",
        "\"x.y\"($) {text = \"$\"} : (i1, i1) -> i1",
        "\"x.y\"() {text = \"$\"} : () -> i1",
        "\"x.y\"() ({ \"x.z\"($) : (i1, i1) -> () }) : () -> i1",
        "toy.named \"\" // $"
      })
  void givesWhatTheRealParserGives(String op) {
    String text =
        lines(op, "%a, %a", "%a, %b", "%b, %a", "%b#1, %b#0", "%b#0, %b#1", "%late, %a", "%a, %a");
    assertThat(printed(text)).isEqualTo(printed(unrepeated(text)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"%wide", "%missing", "%", "%a#1"})
  void reportsWhatTheRealParserReports(String wrong) {
    String text = lines("\"x.y\"($) : (i1) -> i1", "%a", wrong);
    assertThat(errors(text)).isNotEmpty();
    assertThat(errors(text)).isEqualTo(errors(unrepeated(text)));
  }

  @Test
  void changingOneOpLeavesItsRepeatsAlone() {
    Operation module = parse(lines("\"x.y\"($) <{p = 1}> : (i1) -> i1", "%a"));
    List<Operation> repeats = module.regions().get(0).entry().operations().subList(3, 8);
    repeats.get(2).setAttribute("p", UnitAttribute.UNIT);
    repeats.get(3).removeAttribute("p");
    assertThat(repeats.stream().map(op -> op.properties().toString()).toList())
        .containsExactly("{p = 1 : i64}", "{p = 1 : i64}", "{p}", "{}", "{p = 1 : i64}")
        .inOrder();
  }
}
