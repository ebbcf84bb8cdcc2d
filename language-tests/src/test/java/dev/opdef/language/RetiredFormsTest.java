package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.core.ExampleChecker;
import dev.opdef.ir.Operation;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.diagnostic.DiagnosticException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RetiredFormsTest {
  @RegisterExtension static final Loaded DEMO = new Loaded("features/retired.txt");

  private static final ParseOptions UPGRADE =
      ParseOptions.DEFAULT.withUnregistered(true).withUpgrading(true);

  private static Operation upgrade(String ops) {
    return DEMO.context().parse("func.func @f(%arg0: i32) {\n" + ops + "\nreturn\n}", UPGRADE);
  }

  /** Returns the lines of the upgraded ops, after checking that a second run changes nothing. */
  private static List<String> upgraded(String ops) {
    String text = upgrade(ops).toString();
    assertThat(DEMO.file(text))
        .isEqualTo(PrintOptions.DEFAULT.text(DEMO.context().parse(text, UPGRADE)));
    List<String> lines = text.lines().map(String::strip).toList();
    return lines.subList(2, lines.indexOf("return"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      "demo.clip"(%arg0) {range = #demo.range<low = -1, high_end = 6>} : (i32) -> i32 | -1 and 6
      "demo.clip"(%arg0) <{range = #demo.range<low = 2>}> {note} : (i32) -> i32       | 2 and 100 {note}
      "demo.clip"(%arg0) {range = {high_end = 3 : i32, low = 2 : i8}} : (i32) -> i32  | 2 and 3
      demo.limit %arg0 to 5                                                           | -5 and 5
      "demo.limit"(%arg0) {bound = 5 : i32, hint = "x"} : (i32) -> i32                | -5 and 5
      demo.clip %arg0 between 1 and 2 {hint = "x"}                                    | 1 and 2
      demo.clip %arg0 between 1 and 2 {bounds = 3 : i64}                              | 1 and 2 {bounds = 3 : i64}
      """)
  void eachSpellingBecomesTodays(String old, String bounds) {
    assertThat(upgraded("%0 = " + old)).containsExactly("%0 = demo.clip %arg0 between " + bounds);
  }

  @Test
  void aFamilysFormServesItsOpsAndTheirConstantsAreShared() {
    assertThat(
            upgraded(
                """
                %0 = "demo.add"(%arg0) {by = 2} : (i32) -> i32
                %1 = "demo.add"(%0) {by = 0} : (i32) -> i32
                %2 = "demo.sub"(%1) {by = 2} : (i32) -> i32"""))
        .containsExactly(
            "%0 = demo.number 2",
            "%1 = \"demo.add\"(%arg0, %0) : (i32, i32) -> i32",
            "%2 = \"demo.sub\"(%1, %0) : (i32, i32) -> i32")
        .inOrder();
  }

  @Test
  void regionsLocationsAndUnknownOpsCarryOver() {
    Operation module =
        upgrade(
            """
            "demo.group"() ({
              %0 = demo.limit %arg0 to 1 loc("inner")
              "other.use"(%0) : (i32) -> ()
            }) {label = "a"} : () -> () loc("outer")""");
    String text = PrintOptions.DEFAULT.withDebugInfo(true).withLocalScope(true).text(module);
    assertThat(text).contains("%0 = demo.clip %arg0 between -1 and 1 loc(\"inner\")");
    assertThat(text).contains("\"other.use\"(%0)");
    assertThat(text).contains("}) {demo.label = \"a\"} : () -> () loc(\"outer\")");
  }

  @Test
  void theOpAtTheTopIsUpgradedToo() {
    String old = "\"demo.group\"() ({}) {label} : () -> ()";
    Operation top = DEMO.context().parse(old, UPGRADE.withImplicitModule(false));
    assertThat(top.extraAttributes().toString()).isEqualTo("{demo.label}");
  }

  @Test
  void allThatIsLeftBehindIsReportedAtItsLine() {
    String ops =
        """
        %0 = demo.limit %arg0 to -1 loc("elsewhere")
        %1 = "demo.clip"(%0) {range = #demo.range<low = 7, high_end = 6>} : (i32) -> i32
        %2 = "demo.clip"(%1) {range = #demo.range<low = 0, top = 6>} : (i32) -> i32
        %3 = demo.clip %2 between 0 and 1 {soft}
        %4 = "demo.limit"(%3) : (i32) -> i32
        "other.op"() {all = [#demo.range<low = 0>]} : () -> ()
        %5 = "demo.add"(%4, %4) {by = 1} : (i32, i32) -> i32
        %6 = "demo.add"(%4) {by = 5000000000} : (i32) -> i32
        %7 = "demo.number"() : () -> i32""";
    assertThat(
            assertThrows(DiagnosticException.class, () -> upgrade(ops)).diagnostics().stream()
                .map(error -> error.fileLocation().orElseThrow().line() + " " + error.message())
                .toList())
        .containsExactly(
            "2 'demo.limit' op cannot be upgraded: needs a bound of 0 or more",
            "3 'demo.clip' op cannot be upgraded: needs low <= high",
            "4 'demo.clip' op cannot be upgraded: needs a #demo.range with just its fields in 'range', but got #demo.range<low = 0 : i64, top = 6 : i64>",
            "5 'demo.clip' op attribute 'soft' is from an earlier version; use 'demo.smooth'",
            "6 'demo.limit' op cannot be upgraded: lacks the operands or attributes that it had",
            "7 'other.op' op holds '#demo.range', which is from an earlier version, where no upgrade takes it",
            "8 'demo.add' op attribute 'by' is from an earlier version; use a second operand",
            "9 'demo.add' op cannot be upgraded: made its upgrade fail: java.lang.ArithmeticException: integer overflow",
            "10 'demo.number' op requires attribute 'value'")
        .inOrder();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      %0 = demo.limit %arg0 to 5                          | 'demo.clip'; or run 'opdef upgrade'
      %0 = "demo.add"(%arg0) : (i32) -> i32               | a second operand; or run 'opdef upgrade'
      %0 = "demo.sub"(%arg0) <{by = 1}> : (i32) -> i32    | a second operand; or run 'opdef upgrade'
      "other.op"() {a = #demo.range<low = 0>} : () -> ()  | 'low' and 'high'; or run 'opdef upgrade'
      %0 = demo.clip %arg0 between 0 and 1 {soft}         | 'demo.smooth'
      """)
  void theParsersAdviceFollowsFromTheForm(String old, String advice) {
    assertThat(DEMO.refusal(old)).endsWith(" is from an earlier version; use " + advice);
  }

  @Test
  void theParserKeepsAToleratedAttribute() {
    DEMO.assertKept("%0 = demo.clip %arg0 between 1 and 2 {hint = \"x\"}");
  }

  @Test
  void eachFormsExamplesAreCheckedOnce() {
    ExampleChecker.Report report =
        ExampleChecker.of(DEMO.context())
            .check(List.of("demo.clip", "demo.add", "demo.sub", "demo.scope"));
    assertThat(report.failures()).isEmpty();
    assertThat(report.checked()).isEqualTo(6);
  }

  @Test
  void anExampleMustNeedItsFormBecomeValidAndGiveItsNumbers() {
    assertThat(
            ExampleChecker.of(DEMO.context()).check(List.of("demo.faulty")).failures().stream()
                .map(failure -> failure.message().lines().findFirst().orElseThrow())
                .map(line -> line.replaceFirst(".*? error: ", ""))
                .toList())
        .containsExactly(
            "it comes out the same without this form; write it as the op once was",
            "'demo.faulty' op result #0 must be 32-bit signless integer, but got 'f32'",
            "the result should be 2, but is 1 : i32")
        .inOrder();
  }

  @Test
  void theCompilerChecksAForm() {
    Marks.assertMet(Sources.resource("mistakes/retired.txt"));
  }
}
