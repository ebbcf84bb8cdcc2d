package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.Operation;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.pass.PassManager;
import dev.opdef.ir.pass.Passes;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A user's conversions, and the shipped passes on a user's ops. */
class ConversionsTest {
  @RegisterExtension static final Loaded DIALECT = new Loaded("features/conversions.txt");

  private static Operation parse(String text) {
    return DIALECT
        .context()
        .parse(text.replace("!A", "!demo.angle"), ParseOptions.DEFAULT.withUnregistered(true));
  }

  private static List<Diagnostic> run(String passes, Operation module) {
    return PassManager.DEFAULT.run(
        Passes.of(DIALECT.loader()).parse("any(" + passes + ")", DIALECT.context()), module);
  }

  private static void assertBecomes(String passes, String before, String after) {
    Operation module = parse(before);
    assertThat(run(passes, module)).isEmpty();
    assertThat(module.toString()).isEqualTo(parse(after).toString());
  }

  private static String function(String type, String ops) {
    return "func.func @f(%x: T, %y: T) -> T {\n".replace("T", type)
        + ops
        + "\nreturn %r : "
        + type
        + "\n}";
  }

  @Test
  void membersMatchByName() {
    assertBecomes(
        "lower",
        function(
            "!A",
            """
            %r = "demo.add"(%x, %y) <{sizes = array<i64: 2>, accumulator = i16, exact, hint = "h"}> {my.note} : (!A, !A) -> !A"""),
        function(
            "f32",
            """
            %r = "low.sum"(%y, %x) <{rounding = 1 : i32, sizes = array<i32: 2>, width = 16 : i32, exact = true}> {my.note} : (f32, f32) -> f32"""));
  }

  @ParameterizedTest
  @CsvSource({"'', 0", "steps, 1"})
  void aLoweringSeesBothTypesAndMayDeclineOrTakeSteps(String trouble, int rounding) {
    String exact = trouble.isEmpty() ? "" : ", exact = false";
    assertBecomes(
        "lower",
        function("!A", "%r = \"demo.twice\"(%x) <{trouble = \"" + trouble + "\"}> : (!A) -> !A"),
        function(
            "f32",
            "%r = \"low.sum\"(%x, %x) <{rounding = "
                + rounding
                + " : i32"
                + exact
                + "}> : (f32, f32) -> f32"));
  }

  @Test
  void signaturesBlocksAndRegionsTakeTheNewTypes() {
    String text =
        """
        func.func private @g(!A) -> !A
        func.func @f(%x: !A) -> !A {
          %g = constant @g : (!A) -> !A
          %a = call_indirect %g(%x) : (!A) -> !A
          "low.jump"(%a)[^next] : (!A) -> ()
        ^next(%b: !A):
          %c = "demo.scope"() ({
          ^bb0(%d: !A):
            %e = func.call @g(%d) : (!A) -> !A
            "demo.leave"(%e) : (!A) -> ()
          }) : () -> !A
          return %c : !A
        }""";
    assertBecomes("lower", text, text.replace("!A", "f32").replace("demo.", "low."));
  }

  @Test
  void anOpThatStaysKeepsItsTypesBehindCasts() {
    assertBecomes(
        "lower",
        function("!A", "%r = \"x.op\"(%x, %x) : (!A, !A) -> !A"),
        function(
            "f32",
            """
            %a = builtin.unrealized_conversion_cast %x : f32 to !A
            %b = "x.op"(%a, %a) : (!A, !A) -> !A
            %r = builtin.unrealized_conversion_cast %b : !A to f32"""));
  }

  @Test
  void typesChangeInPlaceWithRealCastsAtTheBorder() {
    assertBecomes(
        "narrow",
        function(
            "i64",
            """
            %c = "low.const"() <{value = 7}> : () -> i64
            %r = "x.op"(%x, %c, %x) : (i64, i64, i64) -> i64"""),
        function(
            "i64",
            """
            %a = "low.resize"(%x) : (i64) -> i32
            %c = "low.const"() <{value = 7 : i32}> : () -> i32
            %b = "x.op"(%a, %c, %a) : (i32, i32, i32) -> i32
            %r = "low.resize"(%b) : (i32) -> i64"""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          "demo.half"(%x) : (!A)                                            | 'demo.half': it has no lowering
          "demo.twice"(%x) <{trouble = "no"}> : (!A)                        | the lowering Lower.odd has declined
          "demo.twice"(%x) <{trouble = "refuse"}> : (!A)                    | 'demo.twice': it is refused
          "demo.twice"(%x) <{trouble = "loop"}> : (!A)                      | 32 lowerings in a row
          "demo.twice"(%x) <{trouble = "type"}> : (!A)                      | gives 'i8' for result #0, which is to become 'f32'
          "demo.twice"(%x) <{trouble = "crash"}> : (!A)                     | 'demo.twice' op made the lowering Lower.odd fail
          "demo.add"(%x, %y) <{sizes = array<i64: 5000000000>}> : (!A, !A)  | in 'sizes', 5000000000 does not fit in 32 bits
          "demo.add"(%x, %y) <{accumulator = f32}> : (!A, !A)               | in 'accumulator', f32 has no width
          "demo.add"(%x, %y) <{accumulator = i64}> : (!A, !A)               | 'low.sum' op attribute 'width' failed
          """)
  void anOpThatIsLeftSaysWhy(String op, String message) {
    List<Diagnostic> errors = run("lower", parse(function("!A", "%r = " + op + " -> !A")));
    assertThat(errors).hasSize(1);
    assertThat(errors.get(0).message()).contains(message);
    assertThat(errors.get(0).fileLocation().orElseThrow().line()).isEqualTo(2);
  }

  @Test
  void allErrorsComeInOneRun() {
    String text =
        function("!A", "%r = \"demo.half\"(%x) : (!A) -> !A") + "\nfunc.func private @g(tuple<>)";
    List<Diagnostic> errors = run("lower", parse(text));
    assertThat(errors).hasSize(2);
    assertThat(errors.get(0).notes().get(0).message()).isEqualTo("try --halve");
    assertThat(errors.get(1).message()).endsWith("'func.func': 'tuple<>' has no counterpart");
  }

  @Test
  void aRegionThatReturnsIsNotDeadAndMayKeepItsOps() {
    String text =
        function(
            "i8",
            """
            %r = builtin.unrealized_conversion_cast to i8
            "low.block"() ({
              %same = builtin.unrealized_conversion_cast to i8
              "low.escape"(%same) : (i8) -> ()
            }) : () -> ()""");
    assertBecomes("cse", text, text);
  }

  @Test
  void aUsersCallAndBranchServeTheInliner() {
    assertBecomes(
        "inline{default-pipeline=}",
        """
        func.func private @g(%a: i8) -> i8 {
          "low.jump"()[^next] : () -> ()
        ^next:
          return %a : i8
        }
        """
            + function("i8", "%r = \"low.invoke\"(%y) <{target = @g}> : (i8) -> i8"),
        function(
            "i8",
            """
            "low.jump"()[^next] : () -> ()
            ^next:
            "low.jump"(%y)[^after] : (i8) -> ()
            ^after(%r: i8):"""));
  }
}
