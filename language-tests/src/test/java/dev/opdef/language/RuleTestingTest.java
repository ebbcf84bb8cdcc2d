package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.core.ExampleChecker;
import dev.opdef.ir.Operation;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.type.IntegerType;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The checker of examples finds each kind of wrong rule, and passes the right ones. */
class RuleTestingTest {
  @RegisterExtension static final Loaded DEMO = new Loaded("features/wrong-rules.txt");

  private static ExampleChecker.Report check(String name) {
    return ExampleChecker.of(DEMO.context(), DEMO.loader()).check(List.of(name));
  }

  @Test
  void aCounterexampleShowsInputsResultsAndOps() {
    assertThat(check("Wrong.onOnePair").failures().get(0).message())
        .isEqualTo(
            """
            <Wrong.onOnePair example>: error: the rule changes the result
              before: 1 : i8
              after:  0 : i8
              for %a = 77 : i8
              for %b = -45 : i8
            It has rewritten:
              %0 = demo.rare %a, %b : i8
              %0
            to:
              %0 = demo.const 0 : i8
              %0
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          Wrong.neverFires     | the rule does not fire: it has declined
          Wrong.misfits        | the rule does not fire: its pattern does not fit
          Wrong.misstated      | (?s)not what 'becomes' says. The rule leaves:.*demo.add %b, %a
          Wrong.forFloats      | (?s)before: NaN.*demo.sub %a, %a : f16
          Wrong.forConstants   | (?s)changes the result.*demo.const 0 : i32
          Wrong.forModes       | (?s)changes the result.*flip = true
          Wrong.forHeirs       | (?s)It has rewritten:.*demo.(?!add)\\w+ %a, %b
          Wrong.crashes        | (?s)ArithmeticException.*tried on:.*demo.const 0 : i32
          Wrong.spoils         | (?s)spoils a run that was defined.*division by zero
          Wrong.dropsStore     | changes what is left in %m
          Wrong.inFunction     | for argument #0 = 1 : i32
          Wrong.tooInexact     | changes the result
          AddOp.neutral(0.0)   | (?s)before: 0.0.*after:  -0.0
          AddOp.absorbing(smin)| changes the result
          NudgeOp.involution   | the law fires on no example of 'demo.nudge'
          SubOp.commutative    | (?s)changes the result.*demo.sub %a, %b.*demo.sub %b, %a
          Wrong.forOptionals   | (?s)changes the result.*%a. by %added
          Wrong.forLists       | (?s)changes the result.*%a, %added
          Wrong.forAbsence     | NoSuchElementException
          Wrong.forParameters  | (?s)changes the result.*slope = 1, offset = 1
          Wrong.forArrays      | (?s)changes the result.*array<i64: 0, 1>
          """)
  void isCaught(String rule, String message) {
    List<ExampleChecker.Failure> failures = check(rule).failures();
    assertThat(failures).hasSize(1);
    assertThat(failures.get(0).name()).isEqualTo(rule);
    assertThat(failures.get(0).message()).containsMatch(message);
  }

  @Test
  void whatIsUndefinedOrWithinBoundsMayChange() {
    ExampleChecker.Report report = check("right");
    assertThat(report.failures()).isEmpty();
    assertThat(report.checked()).isEqualTo(4);
    assertThat(report.notEvaluated()).hasSize(1);
    assertThat(report.notEvaluated().get(0))
        .matches("<Right.unknown example> was not evaluated: 'demo.opaque' op .*meaning.*");
  }

  @ParameterizedTest
  @ValueSource(strings = {"AddOp.commutative", "BlendOp.commutative"})
  void onlyACounterexampleCountsAgainstCommutative(String law) {
    assertThat(check(law)).isEqualTo(new ExampleChecker.Report(1, List.of(), List.of()));
  }

  @Test
  void aLawOfAnOpThatIsOnlyDeclaredIsNotEvaluated() {
    ExampleChecker.Report report = check("OpaqueOp.involution");
    assertThat(report.failures()).isEmpty();
    assertThat(report.notEvaluated().get(0)).endsWith("has no example and no meaning");
  }

  @Test
  void aConstantNeedsNoMeaning() {
    Operation constant = DEMO.first("%c = demo.const 7 : i8");
    assertThat(Evaluator.create().evaluate(constant, List.of()))
        .containsExactly(Datum.parse("7", IntegerType.I8, DEMO.context()));
  }

  @Test
  void anOpBringsTheRulesOfSets() {
    assertThat(check("demo.store").failures().stream().map(ExampleChecker.Failure::name).toList())
        .containsExactly("Wrong.dropsStore");
  }
}
