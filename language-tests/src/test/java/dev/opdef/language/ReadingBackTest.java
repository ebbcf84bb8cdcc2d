package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.Operation;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.diagnostic.DiagnosticException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An op is printed in its custom form exactly when that reads back as the same op. */
class ReadingBackTest {
  private static final PrintOptions GENERIC = PrintOptions.DEFAULT.withGeneric(true);
  private static final ParseOptions PARSE = ParseOptions.DEFAULT.withUnregistered(true);

  @RegisterExtension static final Loaded DEMO = new Loaded("reading-back.txt");

  private static Operation parse(String ops) {
    return DEMO.context()
        .parse(
            "%d, %s, %i = \"other.values\"() : () -> (tensor<?xi8>, tensor<2xi8>, i32)\ndemo.scope {\n"
                + ops
                + "\n\"other.end\"() : () -> ()\n}",
            PARSE);
  }

  /** Returns the printed form of some ops, after checking that it reads back. */
  private static String printed(String ops) {
    Operation original = parse(ops);
    String text = PrintOptions.DEFAULT.text(original);
    assertThat(GENERIC.text(DEMO.context().parse(text, PARSE))).isEqualTo(GENERIC.text(original));
    return text;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      same  | (%s) : (tensor<2xi8>) -> tensor<2xi8>             | (%d) : (tensor<?xi8>) -> tensor<2xi8>
      guess | (%d) : (tensor<?xi8>) -> tensor<?xi8>             | (%d) : (tensor<?xi8>) -> i1
      label | () <{text = "a"}> : () -> ()                      | () <{text = "a" : i1}> : () -> ()
      maybe | () <{hint = 1}> : () -> !demo.box                 | () : () -> !demo.box
      group | () ({}) : () -> ()                                | () ({ ^entry: }) : () -> ()
      twice | (%i, %i) : (i32, i32) -> ()                       | (%i, %s) : (i32, tensor<2xi8>) -> ()
      digit | () <{number = 7 : i32}> : () -> ()                | () <{number = 17 : i32}> : () -> ()
      later | () : () -> ()                                     | () <{flag}> : () -> ()
      """)
  void onlyWhatWouldChangeIsGeneric(String name, String fitting, String changing) {
    String quoted = "\"demo." + name + "\"";
    assertThat(printed(quoted + fitting)).doesNotContain(quoted);
    assertThat(printed(quoted + changing)).contains(quoted);
  }

  @Test
  void anOpThatWouldSwallowTheNextIsGeneric() {
    String greedy = "\"demo.greedy\"() : () -> ()\n";
    assertThat(printed(greedy + "%r = \"other.op\"() : () -> i1"))
        .doesNotContain("\"demo.greedy\"");
    assertThat(printed(greedy + "demo.stop")).contains("\"demo.greedy\"");
  }

  @Test
  void anAttributeAfterAnOperandIsNoResultNumber() {
    assertThat(printed("\"demo.tagged\"(%i) <{tag = #other.tag}> : (i32) -> ()"))
        .contains("tagged %0#2 #other.tag");
  }

  @Test
  void aPromiseSparesTheTrial() {
    Operation module = parse("\"demo.promised\"() {dropped} : () -> ()");
    assertThat(PrintOptions.DEFAULT.text(module)).contains(" promised\n");
  }

  @Test
  void anEmptyRegionThatIsNotWrittenNeedsNoTrial() {
    String op = "\"demo.perhaps\"() <{number = 1 : i32}> ({%s}) : () -> ()";
    assertThat(PrintOptions.DEFAULT.text(parse(op.formatted("")))).doesNotContain("number");
    assertThat(PrintOptions.DEFAULT.text(parse(op.formatted("^entry:")))).contains("number");
  }

  @Test
  void listsOfOneSizeAreNotRegrouped() {
    DiagnosticException refusal =
        assertThrows(DiagnosticException.class, () -> parse("demo.pairs (%i, %i) ()"));
    assertThat(refusal).hasMessageThat().contains("same");
  }

  @Test
  void handWrittenSyntaxGetsItsImplicitTerminator() {
    assertThat(GENERIC.text(parse("demo.loop { demo.stop }"))).contains("\"demo.end\"");
    assertThat(printed("demo.loop { demo.stop }")).doesNotContain("demo.end");
    assertThat(printed("\"demo.loop\"() ({ \"demo.end\"() {note} : () -> () }) : () -> ()"))
        .contains("\"demo.loop\"");
  }

  @Test
  void linesThatRepeatAreEachParsed() {
    String text =
        GENERIC.text(
            parse(
                """
        %j = "other.value"() : () -> i32
        demo.distinct [%i, %j]
        demo.distinct [%i, %j]
        demo.distinct [%i, %i]
        demo.distinct [%i, %j]
        """));
    assertThat(
            text.lines()
                .filter(line -> line.contains("distinct"))
                .map(line -> line.contains("(i32, i32)"))
                .toList())
        .containsExactly(true, true, false, true)
        .inOrder();
  }

  @Test
  void linesThatRepeatKeepTheirOwnLocations() {
    List<String> locations = new ArrayList<>();
    parse("demo.stop loc(\"f\":3:8)\n".repeat(3))
        .walk(
            op -> {
              if (op.operationName().equals("demo.stop")) {
                locations.add(op.location().toString());
              }
            });
    assertThat(locations).isEqualTo(Collections.nCopies(3, "loc(\"f\":3:8)"));
  }

  @Test
  void aNumberThatTheAccessorWouldChangeIsRefused() {
    DiagnosticException refusal =
        assertThrows(
            DiagnosticException.class,
            () -> parse("\"demo.narrow\"() <{count = 5000000000}> : () -> ()"));
    assertThat(refusal).hasMessageThat().endsWith("attribute that its Java type can hold");
  }
}
