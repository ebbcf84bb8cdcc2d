package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.dsl.trait.Commutative;
import dev.opdef.ir.Operation;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.rule.MemoryEffect;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the code that is generated for each feature of the language. */
class FeaturesTest {
  private static final ParseOptions OPTIONS = ParseOptions.DEFAULT.withUnregistered(true);
  private static final String VALUES =
      "%0:4 = \"other.values\"() : () -> (i32, i4, tensor<2x1xi8>, tensor<1x3xi8>)\n";

  @RegisterExtension static final Loaded DEMO = new Loaded("features/declarations.txt");

  private static Operation parse(String ops) {
    return DEMO.context().parse(VALUES + ops, OPTIONS);
  }

  private static String printed(String ops, PrintOptions options) {
    return options.text(parse(ops)).replaceAll("\\s+", " ");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "demo.zip(%0#0, %0#0) (%0#0, %0#0)",
        "demo.split ->() ()",
        "%low:3 = demo.split of %0#1 : i4 ->(i1) (i2, i3)",
        "demo.tune",
        "demo.tune mode slow access<READ|WRITE> quiet window [1, 9] <{tags = [\"a\"]}> {extra}",
        "demo.range all attributes {extra}",
        "demo.range from 1 to 2",
        "\"demo.range\"() <{high = 2 : i32}> : () -> ()",
        "%mask7 = demo.mask 3 ones",
        "%mask2 = demo.mask 3 2",
        "demo.task @a { } demo.task @b attributes {extra} { start @a }",
        "func.func @f() { demo.choose[^bb1, ^bb1] ^bb1: return }",
        "%1:2 = demo.show <\"a\", 1, 2> and #demo.label<\"b\", 3> : <rows = 2>, !demo.tile<rows = 3, columns = 2, mode = FAST>",
        "\"demo.bytes\"(%0#0) : (i32) -> ()",
      })
  void printsWhatItReads(String ops) {
    String text = ops.replace("} demo", "}\ndemo").replace(" ^bb1:", "\n^bb1:");
    String generic = PrintOptions.DEFAULT.withGeneric(true).text(parse(text));
    String custom = PrintOptions.DEFAULT.text(DEMO.context().parse(generic, OPTIONS));
    assertThat(custom.replaceAll("//.*", "").replaceAll("\\s", ""))
        .contains(ops.replaceAll("\\s", ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
          demo.join () () => "demo.zip"()
          demo.tune quiet mode careful => <{access = #demo.access<NONE>, mode = 7 : i32, quiet}>
          %1:2 = demo.split -> () (i2, i3) => resultSegmentSizes = array<i32: 0, 2>
          %1 = demo.mask 5 ones => <{bits = 31 : i64, width = 5 : i32}> : () -> i5
          demo.task @a {} => "demo.done"()
          %1 = "other.op"() : () -> !demo.tile<columns = 1, rows = 2> => !demo.tile<rows = 2>
          """)
  void storesWhatItReads(String ops, String generic) {
    assertThat(printed(ops, PrintOptions.DEFAULT.withGeneric(true))).contains(generic);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
          demo.tune quiet quiet => `quiet` clause can appear at most once
          demo.tune mode slo => did you mean 'slow'?
          demo.tune window [1] => with exactly 2 elements
          demo.tune window [0, 1] => whose minimum value is 1
          demo.tune window [1, 10] => whose maximum value is 9
          demo.tune <{tags = []}> => with at least 1 elements
          demo.tune <{tags = ["a", "b", "c"]}> => with at most 2 elements
          demo.zip (%0#0) () => 'demo.zip'
          demo.bytes %0#0 => custom op 'demo.bytes' has only the generic form, which
          "demo.bytes"(%0#1) : (i4) -> () => operand #0 must be integer of a multiple of 8 bits, but got 'i4'
          %1 = "demo.mask"() <{bits = 1, width = 2 : i32}> : () -> i8 => inferred type(s) 'i2' are incompatible
          demo.task @a { demo.start @b } => 'task' names @b, which is not defined
          demo.task @a { "demo.bytes"(%0#0) : (i32) -> () } => using value defined outside the region
          demo.task @a { ^bb0(%x: i1): demo.done } => region should have no arguments
          demo.task @a { demo.choose [] } => expects regions to end with 'demo.done', found 'demo.choose'
          demo.task @a attributes {sym_visibility = "open"} {} => visibility expected to be one of
          demo.start @a => expects ancestor op 'demo.task'
          demo.done => expects parent op 'demo.task'
          %1 = "other.op"() : () -> !demo.tile<rows = 0> => failed to verify 'rows'
          %1 = "other.op"() : () -> !demo.tile<rows = 1, columns = 2> => lies on its side
          %1 = "other.op"() : () -> !demo.tile<columns = 2> => struct is missing required parameter: rows
          """)
  void refuses(String ops, String message) {
    DiagnosticException refusal = assertThrows(DiagnosticException.class, () -> parse(ops));
    assertThat(refusal.diagnostics().get(0).message()).contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          types | tensor<1x3xi8> | tensor<?x3xi8> | all of {a, c} have same type
          elements | i8 | tensor<1x3xi9> | all of {a, c} have same element type
          ranks | tensor<5x5xf32> | tensor<3xi8> | all of {a, c} have same rank
          shapes | vector<1x3xf32> | tensor<3x1xi8> | all of {a, c} have same shape
          counts | tensor<3xf32> | tensor<4xi8> | all of {a, c} have same element count
          same_rank | tensor<*xf32> | tensor<3xi8> | result type has different rank than operands
          same_element | i8 | i9 | requires the same element type for all operands and results
          numpy | tensor<2x?xi8> | tensor<2x1xi8> | result type '2x1' not broadcast compatible
          stretch | tensor<2x3xi8> | tensor<1x3xi8> | the broadcast shape is equal to the c shape
          fixed | tensor<2xi8> | tensor<?xi8> | with a static shape
          """)
  void aTraitTellsResultsApart(String name, String accepted, String refused, String message) {
    String op = "%1 = demo." + name + " %0#2, %0#3 : (tensor<2x1xi8>, tensor<1x3xi8>) -> ";
    assertThat(printed(op + accepted, PrintOptions.DEFAULT)).contains(op + accepted);
    refuses(op + refused, message);
  }

  @Test
  void oneTypeImpliesAnother() {
    assertThat(parse("%1 = demo.implies %0#1, %0#0 : (i4, i32) -> i64").verify()).isEmpty();
    assertThat(parse("%1 = demo.implies %0#0, %0#1 : (i32, i4) -> f32").verify()).isEmpty();
    refuses(
        "%1 = demo.implies %0#1, %0#0 : (i4, i32) -> f32",
        "if a has type 32-bit signless integer then c must have a type in");
  }

  @Test
  void operandsAgreeAmongThemselves() {
    assertThat(
            parse("%1 = demo.same_inputs %0#2, %0#2 : (tensor<2x1xi8>, tensor<2x1xi8>) -> i1")
                .verify())
        .isEmpty();
    refuses(
        "%1 = demo.same_inputs %0#0, %0#2 : (i32, tensor<2x1xi8>) -> i1",
        "requires the same shape for all operands");
    refuses(
        "%1 = demo.same_inputs %0#0, %0#1 : (i32, i4) -> i1",
        "requires the same element type for all operands");
  }

  @Test
  void effectsNameTheirValues() {
    List<Operation> found = new ArrayList<>();
    parse("%1 = demo.move %0#0, %0#1 : (i32, i4) -> i1").walkTrait(Commutative.class, found::add);
    Operation move = found.get(0);
    assertThat(
            move.definition().rules(MemoryEffect.class).stream()
                .map(effect -> effect.affected(move))
                .toList())
        .containsExactly(List.of(move.operand(0)), List.of(move.operand(1)), List.of())
        .inOrder();
  }
}
