package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.cli.compile.Compilation;
import dev.opdef.cli.io.Destination;
import dev.opdef.cli.io.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A user's declared passes, and the flags of the pass manager. */
class PassFlagsTest {
  private static final String TWO = "func.func @a() {\nreturn\n}\nfunc.func @b() {\nreturn\n}";

  @TempDir static Path classes;

  @BeforeAll
  static void compileOnce() throws IOException {
    Path source = Path.of("src/test/resources/dialects/Chores.java");
    try (Compilation compilation = new Compilation(List.of(source), List.of())) {
      assertThat(compilation.run(System.err)).isTrue();
      for (Path file : Folders.files(compilation.classes())) {
        Destination.copy(file, classes.resolve(compilation.classes().relativize(file)));
      }
    }
  }

  private static Call opt(String input, String... flags) {
    List<Object> arguments = new ArrayList<>(List.of("opt", "--dialect-path=" + classes));
    arguments.addAll(List.of(flags));
    return Call.withInput(input, arguments.toArray());
  }

  private static List<String> headings(String... flags) {
    return opt(TWO, flags).err().lines().filter(line -> line.startsWith("// ---")).toList();
  }

  @Test
  void optionsFillTheRecord() {
    assertThat(opt("", "--show=size=0x10").err())
        .contains(
            "Show[size=16, dryRun=false, pace=VERY_SLOW, words=[x, y], scale=Optional.empty]");
    assertThat(opt("", "--show=size=1 dry-run pace=fast words={a b},c scale=0.5").err())
        .contains("Show[size=1, dryRun=true, pace=FAST, words=[a b, c], scale=Optional[0.5]]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          --show                                     | --show: option 'size' must be given
          --show=sise=1                              | did you mean 'size'?
          --show=size=9999999999                     | must be a whole number of 32 bits
          --show=size=-1                             | --show: a size is not negative
          --show=size=1 pace=quick                   | must be one of fast, very-slow
          --pass-pipeline=mark                       | as in 'builtin.module(mark)'
          --pass-pipeline=any(mrak)                  | no pass is named 'mrak'; did you mean 'mark'?
          --pass-pipeline=any(func.fun(mark))        | did you mean 'func.func'?
          --pass-pipeline=any(mark                   | expected ',' or ')' after 'any(mark'
          --pass-pipeline=any(mark,)                 | expected the name of a pass or an op
          --pass-pipeline=any(mark))                 | expected the end
          --pass-pipeline=any(show{size=1)           | expected '}'
          --pass-pipeline=any(show{size=x})          | show: option 'size' must be
          --mlir-print-ir-after=mark,shwo            | did you mean 'show'?
          """)
  void aBadCallSaysWhy(String flag, String message) {
    Call call = opt("", flag);
    assertThat(call.err()).contains(message);
    assertThat(call.status()).isEqualTo(2);
  }

  @Test
  void theRecordGivesHelpAndReference() {
    assertThat(opt("", "--help").out().replaceAll("\\s+", " "))
        .contains("pace=fast|very-slow: how quickly (default: very-slow)");
    assertThat(Call.of("explain", "mark", "--dialect-path", classes).out())
        .startsWith("--mark\n\nMarks a function.\n\nIt runs on each func.func.");
  }

  @Test
  void aUsersPassTakesThePlaceOfAStandardOne() {
    assertThat(opt("", "--strip-debuginfo").err()).contains("warning: mine");
  }

  @Test
  void aNestedPipelineRunsOnDirectChildren() {
    String input = TWO + "\nmodule {\nfunc.func private @c()\n}";
    assertThat(opt(input, "--pass-pipeline=builtin.module( func.func(mark) )").headlines())
        .containsExactly("<stdin>:1:1: warning: a", "<stdin>:4:1: warning: b")
        .inOrder();
    assertThat(opt(input, "--pass-pipeline=any(builtin.module(any(mark)))").headlines())
        .containsExactly("<stdin>:8:1: warning: c");
    assertThat(opt(input, "--mark").headlines()).hasSize(3);
    assertThat(opt(input, "--pass-pipeline=any(show{size=1 words={a},'})'})").err())
        .contains("words=[a, })]");
  }

  @Test
  void aPipelineMustFitItsOps() {
    assertThat(opt(TWO, "--pass-pipeline=func.func(mark)").err())
        .contains("can't run 'func.func' pass manager on 'builtin.module' op");
    assertThat(opt(TWO, "--pass-pipeline=any(any(func.return(mark)))").err())
        .contains("not marked as 'IsolatedFromAbove'");
    assertThat(opt(TWO, "--pass-pipeline=any(mark)", "--mark").status()).isEqualTo(2);
  }

  @Test
  void threadsChangeNeitherOutputNorDiagnostics() {
    String input =
        IntStream.range(0, 300)
            .mapToObj(i -> "func.func private @f" + i + "()\n")
            .collect(Collectors.joining());
    for (String flag : List.of("--mark", "--mark=refuse=f7,f250")) {
      Call alone = opt(input, flag, "--mlir-disable-threading");
      assertThat(alone.headlines()).hasSize(300);
      assertThat(opt(input, flag)).isEqualTo(alone);
    }
  }

  @Test
  void aCrashNamesThePassAndTheOp() {
    Call call = opt(TWO, "--crash");
    assertThat(call.headlines().get(0))
        .isEqualTo(
            "<stdin>:2:1: error: 'func.return' op made the pass 'crash' fail:"
                + " java.lang.IndexOutOfBoundsException: Index 0 out of bounds for length 0");
    assertThat(call.err()).contains("Chores.java:");
    assertThat(opt(TWO, "--unlinked").err()).contains("made the pass 'unlinked' fail");
    assertThat(call.status()).isEqualTo(1);
  }

  @Test
  void whatAPassBreaksIsLaidAtItsDoor() {
    assertThat(opt(TWO, "--retype").err()).contains("(after the pass 'retype')");
  }

  @Test
  void irIsPrintedAroundThePassesOfANamedPipeline() {
    String before = "// -----// IR Dump Before Show (show) //----- //";
    String marked = "// -----// IR Dump After Mark (mark) //----- //";
    String shown = "// -----// IR Dump After Show (show) //----- //";
    assertThat(headings("--chores", "--mlir-print-ir-after-all", "--mlir-print-ir-before=show"))
        .containsExactly(marked, marked, before, shown, marked, marked)
        .inOrder();
    assertThat(headings("--chores", "--mlir-print-ir-after-all", "--mlir-print-ir-after-change"))
        .containsExactly(marked, marked);
    assertThat(headings("--chores", "--mlir-print-ir-after=show")).containsExactly(shown);
    assertThat(headings("--mark=refuse=b", "--mlir-print-ir-after-failure"))
        .containsExactly("// -----// IR Dump After Mark Failed (mark) //----- //");
    assertThat(opt(TWO, "--mark", "--mlir-print-ir-after-all").err())
        .contains(marked + "\nfunc.func @b() attributes {chores.marked} {\n  return\n}\n\n");
  }

  @Test
  void timingHasARowForEachPass() {
    assertThat(opt(TWO, "--chores", "--mlir-timing").err().replaceAll("[ 0-9.]+\\(.*%\\) +", ""))
        .endsWith("----Name----\nParser\nMark\nShow\nOutput\nRest\nTotal\n");
  }

  @Test
  void aPassIsRunOnItsExamples() {
    Call call = Call.of("check-examples", "show", "mark", "retype", "--dialect-path", classes);
    assertThat(call.out()).isEqualTo("2 of 7 examples pass\n");
    assertThat(call.err())
        .contains("<--show example 2>: error: in 'options', option 'size' must be given");
    assertThat(call.err())
        .containsMatch("(?s)<--mark example 2>: .*'becomes' says. The pass leaves:.*chores.marked");
    assertThat(call.err()).contains("<--mark example 3>:1:1: error: f");
    assertThat(call.err()).containsMatch("<--mark example 4>:1:\\d+: error: .*func.fun");
    assertThat(call.err()).contains("(after the pass 'retype')");
  }

  @Test
  void aDialectBringsThePassesWhoseExamplesUseIt() {
    assertThat(Call.of("check-examples", "func", "--dialect-path", classes).err())
        .contains("<--retype example>");
    assertThat(Call.of("check-examples", "func.func", "--dialect-path", classes).err()).isEmpty();
  }
}
