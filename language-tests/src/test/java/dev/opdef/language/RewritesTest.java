package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.core.ExampleChecker;
import dev.opdef.ir.Operation;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.rewrite.Canonicalizer;
import dev.opdef.ir.rewrite.RewriteRule;
import dev.opdef.ir.rewrite.RuleSet;
import java.util.List;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Patterns, laws, folding and the driver, on one small dialect. */
class RewritesTest {
  @RegisterExtension static final Loaded DEMO = new Loaded("features/rewrites.txt");

  private final Rewriting demo = new Rewriting(DEMO);

  @Test
  void mistakesAreCompileErrors() {
    Marks.assertMet(Sources.resource("mistakes/rewrites.txt"));
  }

  @Test
  void eachRuleAndLawPassesItsTest() {
    ExampleChecker.Report report = ExampleChecker.of(DEMO.context()).check(List.of("demo"));
    assertThat(report.failures()).isEmpty();
    assertThat(report.checked()).isGreaterThan(30);
  }

  @Nested
  class Patterns {
    @Test
    void accessorsAgreeWithACommutedPattern() {
      demo.assertBecomes(
          "i8", "%n = demo.neg %b : T; %y = demo.add %n, %a : T", "%y = demo.sub %a, %b : T");
      demo.assertBecomes(
          "i8", "%n = demo.neg %b : T; %y = demo.add %a, %n : T", "%y = demo.sub %a, %b : T");
    }

    @Test
    void oneValueTwiceIsFoundInEitherPlaceOfANestedOp() {
      demo.assertBecomes("i8", "%s = demo.add %a, %b : T; %y = demo.sub %s, %b : T", "%a");
      demo.assertBecomes("i8", "%s = demo.add %a, %b : T; %y = demo.sub %s, %a : T", "%b");
      demo.assertStays("f32", "%s = demo.add %a, %b : T; %y = demo.sub %s, %a : T");
      demo.assertStays(
          "i8", "%n = demo.abs %a : T; %s = demo.add %b, %a : T; %y = demo.sub %s, %n : T");
    }

    @Test
    void aValueThatIsUsedTwiceIsNotUsedOnce() {
      String ops = "%n = demo.neg %b : T; %s = demo.add %a, %n : T;";
      demo.assertStays("i8", ops + "%y = demo.div %s, %n : T");
      demo.assertBecomes(
          "i8",
          ops + "%dead = demo.abs %n : T; %y = demo.abs %s : T",
          "%s = demo.sub %a, %b : T; %y = demo.abs %s : T");
    }

    @Test
    void constantsAreBoundAndRequired() {
      demo.assertBecomes(
          "i8",
          "%c = demo.const 2 : T; %s = demo.add %c, %a : T; %y = demo.add %c, %s : T",
          "%c = demo.const 4 : T; %y = demo.add %a, %c : T");
      demo.assertBecomes(
          "i8", "%c = demo.const -1 : T; %y = demo.div %a, %c : T", "%y = demo.neg %a : T");
      demo.assertStays("i8", "%c = demo.const -1 : T; %y = demo.div %c, %a : T");
    }

    @Test
    void variadicAndOptionalOperands() {
      demo.assertBecomes(
          "i8",
          "%k = demo.sum %a from %b; %s = demo.sum %b, %b; %y = demo.sum %a, %k, %s",
          "%k = demo.sum %a from %b; %y = demo.sum %a, %k, %b, %b");
      demo.assertBecomes(
          "i8", "%c = demo.const 2 : T; %y = demo.sum %c, %c from %c", "%y = demo.const 6 : T");
      demo.assertBecomes(
          "i8", "%c = demo.const 2 : T; %y = demo.sum %c, %c", "%y = demo.const 4 : T");
      demo.assertStays("i8", "%c = demo.const 2 : T; %y = demo.sum %c from %a");
    }

    @Test
    void oneOfSeveralResults() {
      String first = "%l, %h = demo.split %a : (T) -> (T, T);";
      demo.assertBecomes(
          "i8", first + "%z, %y = demo.split %l : (T) -> (T, T)", "%y = demo.const 0 : T");
      demo.assertStays("i8", first + "%z, %y = demo.split %h : (T) -> (T, T)");
    }

    @Test
    void opsWithoutResultsOrWithRegionsOrSuccessors() {
      demo.assertBodyBecomes(
          "i8", "%t = demo.const true demo.check %t demo.check %p", "demo.check %p");
      demo.assertBecomes(
          "i8",
          "%f = demo.const false; %y = demo.if %f { demo.yield %a } else { %n = demo.neg %b : T; demo.yield %n }",
          "%y = demo.neg %b : T");
      demo.assertBodyBecomes(
          "i8",
          "%t = demo.const true demo.fork %t ^live, ^dead ^dead: demo.check %p demo.jump ^dead ^live:",
          "demo.jump ^live ^live:");
    }

    @Test
    void eachRuleAndLawCanBeFiredAlone() {
      OpDefinition sub = DEMO.context().op("demo.sub").orElseThrow();
      List<RewriteRule> rules = RewriteRule.of(sub);
      assertThat(rules.stream().map(RewriteRule::name).toList())
          .containsExactly("SubOp.neutral(0)", "SubOp.withItself", "SubOp.ofSum")
          .inOrder();
      assertThat(rules.get(2).examples().get(0).after()).isEqualTo("%a");
      for (RewriteRule rule : rules) {
        Operation module = demo.parse("i8", Rewriting.keeping("%y = demo.sub %a, %b : T", "%y"));
        assertThat(demo.canonicalizer().fireOnce(rule, module))
            .hasValue("its pattern does not fit");
        module.walk(sub.javaType(), op -> rule.pose(op, DEMO.context()));
        assertWithMessage(rule.name())
            .that(demo.canonicalizer().fireOnce(rule, module).isEmpty())
            .isEqualTo(rule.isLaw());
      }
    }
  }

  @Nested
  class Laws {
    @Test
    void twice() {
      demo.assertBecomes("i8", "%n = demo.neg %a : T; %y = demo.neg %n : T", "%a");
      demo.assertBecomes(
          "i8", "%n = demo.abs %a : T; %y = demo.abs %n : T", "%y = demo.abs %a : T");
    }

    @Test
    void anOpThatExtendsAnotherHasNoneOfItsLawsAndIsNotTakenForIt() {
      demo.assertStays("i8", "%n = demo.not_quite %a : T; %y = demo.not_quite %n : T");
      demo.assertStays("i8", "%n = demo.not_quite %a : T; %y = demo.add %b, %n : T");
    }

    @Test
    void floatsFollowOnlyTheLawsThatNameThem() {
      demo.assertBecomes("f32", "%z = demo.const -0.0 : T; %y = demo.add %z, %a : T", "%a");
      demo.assertStays("f32", "%z = demo.const 0.0 : T; %y = demo.add %a, %z : T");
      demo.assertStays("f32", "%y = demo.sub %a, %a : T");
      demo.assertBecomes("i8", "%y = demo.sub %a, %a : T", "%y = demo.const 0 : T");
    }

    @Test
    void aSideCountsUnlessTheOpCommutes() {
      demo.assertStays("i8", "%z = demo.const 0 : T; %y = demo.sub %z, %a : T");
      demo.assertBecomes(
          "i8", "%z = demo.const 0 : T; %y = demo.div %z, %a : T", "%y = demo.const 0 : T");
    }

    @Test
    void aNeutralElementThatMayBroadcastStays() {
      String ops =
          "%c = demo.const dense<1> : tensor<Nxi8>; %y = demo.mul %a, %c : (T, tensor<Nxi8>) -> T";
      demo.assertBecomes("tensor<?xi8>", ops.replace("N", "1"), "%a");
      demo.assertBecomes("tensor<4xi8>", ops.replace("N", "4"), "%a");
      demo.assertStays("tensor<?xi8>", ops.replace("N", "4"));
    }

    @Test
    void anAbsorbingElementNeedsKnownSizes() {
      String ops =
          "%c = demo.const dense<0> : tensor<1xi8>; %y = demo.mul %a, %c : (T, tensor<1xi8>) -> T";
      demo.assertBecomes("tensor<4xi8>", ops, "%y = demo.const dense<0> : T");
      demo.assertStays("tensor<?xi8>", ops);
    }

    @Test
    void aStoredOneIsNoQuantizedOne() {
      demo.assertStays(
          "tensor<1x!quant.uniform<i8:f32, 0.5>>",
          "%c = demo.const dense<\"0x01\"> : T; %y = demo.mul %a, %c : (T, T) -> T");
    }

    @Test
    void sameType() {
      demo.assertBecomes("tensor<4xi8>", "%y = demo.tile %a : (T) -> T", "%a");
      demo.assertStays("tensor<?xi8>", "%y = demo.tile %a : (T) -> T");
    }
  }

  @Nested
  class Folding {
    private static String from(String constant, String type, String op) {
      return "%c = demo.const "
          + constant
          + " : "
          + type
          + "; %y = "
          + op
          + " %c : ("
          + type
          + ") -> T";
    }

    @Test
    void wholeTensorsAndSeveralResults() {
      demo.assertBecomes(
          "tensor<4xi8>",
          from("dense<[1, 2]>", "tensor<2xi8>", "demo.tile"),
          "%y = demo.const dense<[1, 2, 1, 2]> : T");
      demo.assertBecomes(
          "i8",
          "%c = demo.const 0x53 : T; %l, %h = demo.split %c : (T) -> (T, T); %y = demo.sub %h, %l : T",
          "%y = demo.const 2 : T");
    }

    @Test
    void whatIsUndefinedStaysWhateverTheLawsSay() {
      demo.assertStays("i8", "%z = demo.const 0 : T; %y = demo.div %z, %z : T");
    }

    @Test
    void aSplatOfAnySizeStaysOne() {
      demo.assertBecomes(
          "tensor<2000000000xi8>",
          "%c = demo.const dense<3> : tensor<1xi8>; %t = demo.tile %c : (tensor<1xi8>) -> T; %y = demo.neg %t : T",
          "%y = demo.const dense<-3> : T");
    }

    @Test
    void aModelDoesNotGrow() {
      demo.assertStays("tensor<4000xi8>", from("dense<[1, 2]>", "tensor<2xi8>", "demo.tile"));
      demo.assertStays("tensor<4000xi8>", from("dense<1>", "tensor<2xi8>", "demo.count"));
      demo.assertStays("tensor<2000000000xi8>", from("dense<1>", "tensor<2xi8>", "demo.count"));
      demo.assertStays("tensor<?xi8>", from("dense<1>", "tensor<2xi8>", "demo.count"));
    }

    @Test
    void largeDataFoldsIfItsOperandGoes() {
      String large = "%c = demo.const dense<\"0x" + "0102".repeat(2000) + "\"> : T;";
      demo.assertBecomes(
          "tensor<4000xi8>",
          large + "%y = demo.neg %c : T",
          "%y = demo.const dense<\"0x" + "FFFE".repeat(2000) + "\"> : T");
      demo.assertStays(
          "tensor<4000xi8>",
          large + "%n = demo.neg %c : T; %m = demo.div %a, %c : T; %y = demo.div %m, %n : T");
    }

    @Test
    void aCostlyOpFoldsOnlyIfSmall() {
      demo.assertBecomes(
          "tensor<2xi8>",
          from("dense<1>", "tensor<100xi8>", "demo.count"),
          "%y = demo.const dense<[1, 2]> : T");
      demo.assertStays("tensor<200xi8>", from("dense<1>", "tensor<200000xi8>", "demo.count"));
    }

    @Test
    void constantsAreSharedAndHoistedAsFarAsAllowed() {
      String use = "%c = demo.const 5 : T \"x.keep\"(%c) : (T) -> () ";
      String kept =
          "demo.box { " + use + " demo.yield %c } \"x.region\"() ({ " + use + " }) : () -> ()";
      demo.assertBodyBecomes(
          "i8",
          "%y = demo.if %p { " + use + "demo.yield %c } else { " + use + "demo.yield %c }" + kept,
          ("%k = demo.const 5 : T %y = demo.if %p { USE } else { USE }" + kept)
              .replace("USE", "\"x.keep\"(%k) : (T) -> () demo.yield %k"));
    }

    @Test
    void aPinnedOpIsLeftAlone() {
      demo.assertStays("i8", "%c = demo.const 1 : T; %y = demo.neg %c {pinned} : T");
      demo.assertStays("i8", "%n = demo.neg %a {pinned} : T; %y = demo.neg %n : T");
      demo.assertStays("i8", "%unused = demo.neg %a {pinned} : T; %y = demo.neg %b : T");
    }

    @Test
    void aFaultyMeaningIsReportedAtItsOp() {
      assertThat(failure("tensor<2xi8>", from("dense<-1>", "tensor<2xi8>", "demo.count")))
          .contains("'demo.count' op has a meaning that threw");
    }
  }

  private Canonicalizer faulty() {
    return demo.canonicalizer().with(RuleSet.named(DEMO.loader(), "faulty"));
  }

  private String failure(String type, String ops) {
    Operation module = demo.parse(type, Rewriting.keeping(ops, "%y"));
    return assertThrows(DiagnosticException.class, () -> faulty().run(module)).getMessage();
  }

  @Nested
  class Driver {
    /** Returns the warnings for an op that a faulty rule must leave as it is. */
    private String warnings(String type, String mark) {
      Operation module =
          demo.parse(
              type,
              Rewriting.keeping(
                  "%n = demo.abs %a {" + mark + "} : T; %y = demo.div %n, %b : T", "%y"));
      String before = module.toString();
      List<Diagnostic> warnings = faulty().run(module);
      assertThat(module.toString()).isEqualTo(before);
      return warnings.toString();
    }

    @Test
    void whatADecliningRuleHasBuiltIsRemoved() {
      assertThat(warnings("i8", "harmless")).isEqualTo("[]");
    }

    @Test
    void anInvalidReplacementIsNotTaken() {
      assertThat(warnings("i8", "mistypes"))
          .contains(
              "warning: on this 'demo.abs' op, the rule Faulty.misbehave has given 'f32' for a result of type 'i8'");
      assertThat(warnings("i8", "invalid"))
          .contains("has built an invalid op: 'demo.check' op operand #0");
      assertThat(warnings("i8", "later")).contains("defined after the op");
    }

    @Test
    void otherSizesOrQuantizationAreQuietlyNotTaken() {
      assertThat(warnings("tensor<2xi8>", "grows")).isEqualTo("[]");
      assertThat(warnings("tensor<3x!quant.uniform<i8:f32, 0.5>>", "grows")).isEqualTo("[]");
    }

    @Test
    void aNewOpGetsTheTypeAndTheLocationOfTheOld() {
      String ops =
          "%t = demo.copy %a : (T) -> T %y = demo.copy %t : (T) -> tensor<?xi8> loc(\"outer\")";
      Operation module = demo.parse("tensor<2xi8>", ops + "\"x.keep\"(%y) : (tensor<?xi8>) -> ()");
      demo.canonicalizer().run(module);
      assertThat(PrintOptions.DEFAULT.withDebugInfo(true).withLocalScope(true).text(module))
          .contains("%0 = demo.copy %arg0 : (tensor<2xi8>) -> tensor<?xi8> loc(\"outer\")");
    }

    @Test
    void aCrashNamesTheRuleAndTheOp() {
      assertThat(failure("i8", "%y = demo.abs %a {crashes} : T"))
          .containsMatch(
              "2:6: error: 'demo.abs' op made the rule Faulty.misbehave fail: .*no luck\n.*thrown in");
      assertThat(failure("i8", "%y = demo.abs %a {edits} : T"))
          .contains("Faulty.misbehave has declined, after changing ops that were there before");
    }

    @Test
    void rulesThatLoopAreNamed() {
      assertThat(failure("i8", "%y = demo.abs %a {loops} : T"))
          .contains("the rules Faulty.ping, Faulty.pong fire without end");
    }

    @Test
    void aRuleCanBeLeftOut() {
      Operation module = demo.parse("i8", Rewriting.keeping("%y = demo.sub %a, %a : T", "%y"));
      demo.canonicalizer().without("SubOp.withItself").run(module);
      assertThat(module.toString()).contains("demo.sub");
      assertThat(
              assertThrows(IllegalArgumentException.class, () -> faulty().without("SubOp.ofSun")))
          .hasMessageThat()
          .contains("did you mean 'SubOp.ofSum'?");
      assertThat(assertThrows(IllegalArgumentException.class, () -> faulty().without("ofSum")))
          .hasMessageThat()
          .contains("'SubOp.ofSum'");
    }

    @Test
    void cyclesInAGraphComeToRest() {
      Operation module =
          DEMO.context()
              .parse(
                  """
                  %z = demo.const 0 : i8
                  %c = demo.const 1 : i8
                  %x = demo.add %x, %z : i8
                  %y = demo.add %w, %c : i8
                  %w = demo.add %y, %c : i8
                  %n = demo.neg %m : i8
                  %m = demo.neg %c : i8
                  func.call @keep(%x, %y, %n) : (i8, i8, i8) -> ()
                  func.func private @keep(i8, i8, i8)
                  """);
      assertThat(demo.canonicalizer().run(module)).isEmpty();
      assertThat(module.verify()).isEmpty();
      assertThat(module.toString()).doesNotContain("demo.neg");
    }

    @Test
    void aChainThatIsWrittenBackwardsIsNoLoop() {
      StringBuilder text = new StringBuilder("func.call @keep(%v0) : (i8) -> ()\n");
      for (int i = 0; i < 3000; i++) {
        text.append("%v" + i + " = demo.add %v" + (i + 1) + ", %c : i8\n");
      }
      text.append(
          "%v3000 = demo.const 0 : i8\n%c = demo.const 1 : i8\nfunc.func private @keep(i8)");
      Operation module = DEMO.context().parse(text.toString());
      demo.canonicalizer().run(module);
      assertThat(module.toString()).contains("demo.const " + (byte) 3000 + " : i8");
      assertThat(module.toString()).doesNotContain("demo.add");
    }

    @Test
    void unreachableBlocksAreErasedOrLeftAlone() {
      String dead = "^dead: %c = demo.const 1 : T %x = demo.add %x, %c : T demo.yield %x";
      demo.assertBodyBecomes("i8", "demo.jump ^end " + dead + " ^end:", "demo.jump ^end ^end:");
      String box = "demo.box { demo.yield %a " + dead + " }";
      demo.assertBodyBecomes("i8", box, box);
    }

    @Test
    void longChainsNeedNoDeepStackAndManyFunctionsKeepTheirOrder() {
      StringBuilder text = new StringBuilder();
      for (int function = 0; function < 3; function++) {
        text.append("func.func @f" + function + "(%v0: i8) -> i8 {\n%c = demo.const 1 : i8\n");
        for (int i = 1; i <= 20_000 + function; i++) {
          text.append("%v" + i + " = demo.add %v" + (i - 1) + ", %c : i8\n");
        }
        text.append("return %v" + (20_000 + function) + " : i8\n}\n");
      }
      Operation module = DEMO.context().parse(text.toString());
      demo.canonicalizer().run(module);
      assertThat(module.toString()).containsMatch("(?s)const 32 .*const 33 .*const 34 ");
      assertThat(module.toString().lines().count()).isLessThan(20);
    }
  }
}
