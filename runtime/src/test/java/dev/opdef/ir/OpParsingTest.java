package dev.opdef.ir;

import static com.google.common.truth.Truth.assertThat;
import static dev.opdef.ir.HandMadeDialects.errors;
import static dev.opdef.ir.HandMadeDialects.parse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.diagnostic.DiagnosticException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpParsingTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '~',
      textBlock =
          """
          "a.b"(%x) : (i1) -> () => 1:7: use of undeclared SSA value name '%x'
          %1 = named "" => 1:6: custom op 'named' is unknown (tried 'builtin.named' as well); did you mean 'toy.named'?
          toy.nmaed => 1:1: custom op 'toy.nmaed' is unknown; did you mean 'toy.named'?
          plaything.Maths.Tam => 1:1: custom op 'plaything.Maths.Tam' is unknown; did you mean 'toy.Math.Tan'?
          other.op => 1:1: Dialect `other' not found for custom op 'other.op'
          ""() : () -> () => 1:1: empty operation name is invalid
          toy.named 3 => 1:11: expected string
          %a = toy.named "" %a = toy.named "" => 1:19: redefinition of SSA value '%a'
          %a, %b = toy.named "" => 1:1: operation defines 1 results but was provided 2 to bind
          %a = toy.Math.Tan => 1:1: cannot name an operation with no results
          %a:0 = toy.named "" => 1:4: expected named operation to have at least 1 result
          %a = toy.named "" toy.done %a#1 : i1 => 1:28: reference to invalid result number: the last of '%a' is #0
          toy.done %a#1 : i1 %a = toy.named "" => 1:10: reference to invalid result number: the last of '%a' is #0
          toy.done %a#x : i1 => 1:12: invalid SSA value result number
          %1 = toy.named "" toy.done %01 : i1 => 1:28: use of undeclared SSA value name '%01'
          toy.done %a : i8 %a = toy.named "" => 1:18: definition of SSA value '%a#0' has type 'i1'
          %a = toy.named "" toy.done %a : i8 => 1:28: use of value '%a' expects different type than prior uses: 'i8' vs 'i1'
          toy.region { %a = named "" done } toy.done %a : i1 => 1:44: use of undeclared SSA value name '%a'
          toy.region { done ^a } => 1:19: reference to an undefined block
          toy.region { ^a: ^a: } => 1:18: redefinition of block '^a'
          toy.region { ^a(%x#1: i1): } => 1:17: result number not allowed in argument list
          toy.region { done => 1:18: expected operation name in quotes, or '}' to end the region
          "a.b"() : (i1) -> () => 1:11: expected 0 operand types but had 1
          "a.b"() : i1 => 1:11: expected function type
          "toy.named"() <{hint = ""}> : () -> i1 => 1:16: 'toy.named' op has no property 'hint'; did you mean 'hints'?
          "toy.named"() <{hints = ""}> {hints = ""} : () -> i1 => 1:30: attribute 'hints' occurs more than once in the attribute list
          toy.named "" {hints = ""} => 1:14: custom op 'toy.named' attribute 'hints' occurs more than once in the attribute list
          toy.faulty => 1:1: 'toy.faulty' op made its parser fail: java.lang.IllegalStateException: unreadable
          """)
  void refuses(String text, String error) {
    assertThat(errors(text)).containsExactly(error);
  }

  @Test
  void aLoadedDialectHasNoUnregisteredOps() {
    assertThat(errors("\"toy.donne\"() : () -> ()").get(0))
        .endsWith("does not allow unknown operations; did you mean 'toy.done'?");
  }

  @Test
  void otherDialectsAreRefusedByDefault() {
    Context context = Context.of(new HandMadeDialects());
    assertThat(assertThrows(DiagnosticException.class, () -> context.parse("\"a.b\"() : () -> ()")))
        .hasMessageThat()
        .contains("-allow-unregistered-dialect");
  }

  @Test
  void reportsEachUndefinedNameInTheOrderOfTheText() {
    assertThat(errors("\"a.b\"(%y, %x, %y) : (i1, i1, i1) -> ()"))
        .containsExactly(
            "1:7: use of undeclared SSA value name '%y'",
            "1:11: use of undeclared SSA value name '%x'")
        .inOrder();
  }

  @Test
  void aUseMayComeBeforeItsDefinition() {
    ModuleOp module =
        (ModuleOp) parse("\"a.b\"(%p#1, %q) : (i1, i1) -> () %p:2, %q = toy.named \",,\"");
    List<Operation> ops = module.body().operations();
    assertThat(ops.get(0).operands()).isEqualTo(ops.get(1).results().subList(1, 3));
  }

  @Test
  void anOptionalEndDoesNotSwallowTheNextLine() {
    String text =
        """
        module {
          toy.done
          %0:2, %b = toy.named ",,b"
          toy.region {
            done
          ^bb1(%1: i1):  // no predecessors
            done %1 : i1 ^bb2
          ^bb2:  // pred: ^bb1
            done
          }
        }
        """;
    assertThat(parse(text).toString()).isEqualTo(text);
    assertThat(parse(text.replace("done %1 : i1 ^bb2", "done\n%1 : i1\n^bb2")).toString())
        .isEqualTo(text);
  }

  @Test
  void refusesRegionsPastTheLimit() {
    assertThat(errors("toy.region {".repeat(100_000)).get(0)).endsWith("limited to 256 levels");
    assertThat(errors("\"a.b\"() ({".repeat(100_000)).get(0)).endsWith("limited to 256 levels");
  }

  @Test
  void regionsAtTheLimitVerifyAndPrint() {
    Operation deepest = parse("toy.region {".repeat(256) + "done }".repeat(256));
    assertThat(deepest.copy().toString().lines().count()).isEqualTo(3 * 256 + 2);
  }
}
