package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the entries of the reference say. */
class EntriesTest {
  @TempDir static Path docs;

  @BeforeAll
  static void compile() {
    Compilation compilation =
        Sources.compiler()
            .withOptions("-Aopdef.docs=" + docs)
            .compile(Sources.dialect(Sources.resource("entries.txt")));
    assertThat(compilation).succeededWithoutWarnings();
  }

  private static String page(String name) throws IOException {
    return Files.readString(docs.resolve("demo/" + name + ".md"));
  }

  /** Returns an op's entry, without the breaks that its syntax was given. */
  private static String op(String name) throws IOException {
    String page = page("ops");
    int start = page.indexOf("## `demo." + name + "`");
    return page.substring(start, page.indexOf('\n', page.indexOf("Declared by", start)))
        .replace("\n    ", " ");
  }

  @Test
  void formatIsShownAsItIsTyped() throws IOException {
    assertThat(op("blur"))
        .contains(
            "%output = demo.blur %input [by %sigma]? <EDGE> {size = array<i64: SIZE, ...>"
                + " [, gain = GAIN : i32]?} : INPUT_TYPE -> OUTPUT_TYPE\n");
    assertThat(op("blur")).contains("| `#demo.edge<EDGE>` |");
    assertThat(op("pick"))
        .contains("[%picks, ... =]? \"demo.pick\"(%all, ...) <{to = @to}> : (ALL_TYPE, ...) ->");
    assertThat(page("types")).contains("!demo.tile<SHAPExELEMENT [, NAME_OF]?>");
  }

  @Test
  void directivesDescribeThemselvesOrPointToTheExamples() throws IOException {
    assertThat(op("mask")).contains("demo.mask 0xKEEP, OCTAL [{edge = EDGE}]?\n");
    assertThat(op("mask")).contains("The examples show `OCTAL`, which stands for `drop`.");
    assertThat(op("mask")).contains("With both masks.\n\n```mlir");
  }

  @Test
  void rulesAreStated() throws IOException {
    assertThat(op("blur"))
        .contains(
            """
            **Rules**

            - Each tensor is resident.
            - `input` and `output` have the same element type.
            - Each size is odd.
            - There are two sizes.
            - The output is smaller:

              ```text
              OH = IH - KH + 1
              ```
            """);
    assertThat(op("blur")).contains("**Undefined if**\n\n- `sigma` is negative.");
    assertThat(op("blur"))
        .contains("**Limits**\n\n- `size` is at most `KERNEL` (31).\n- The gain is below 9.");
    assertThat(op("mask")).doesNotContain("Limits");
    assertThat(op("mask")).contains("<b>Deprecated by the specification.</b> Use `demo.blur`.");
  }

  @Test
  void aDerivedTypeIsStatedByItsFunction() throws IOException {
    assertThat(op("take")).contains("- `part` has the element type of `whole`.");
    assertThat(op("take")).contains("| `signature` | function type |");
  }

  @Test
  void traitsStandOnlyWhereTheyTellSomething() throws IOException {
    assertThat(op("blur")).contains("Each tensor is resident");
    assertThat(op("mask")).doesNotContain("resident");
    assertThat(op("blur")).doesNotContainMatch("Costly|only small|takes floats");
    assertThat(op("blur"))
        .contains("By element type.\n\n| `input` | Since |\n|---|---|\n| `f32` |");
  }

  @Test
  void rowsOfNamedCasesStandApart() throws IOException {
    assertThat(op("repeat"))
        .contains(
            """
            | Features |
            |---|
            | `PLAIN`, `FANCY` |

            Some of those names have a row of their own:

            | Name | Since |
            |---|---|
            | `FANCY` | `3` |
            """);
  }

  @Test
  void aStatedRuleTakesThePlaceOfTheTraitsThatItCovers() throws IOException {
    assertThat(op("repeat")).contains("**Rules**\n\n- All have rank 2.\n\n");
  }

  @Test
  void aLeadingOptionalMemberTakesItsCommaAlong() throws IOException {
    assertThat(op("repeat")).contains("([%mask,]? %start)");
  }

  @Test
  void boundsAreShort() throws IOException {
    assertThat(op("repeat")).contains("| `i32` number `>= 1` and `<= 4` |");
  }

  @Test
  void aBlocksArgumentIsNotAmongTheGivenValues() throws IOException {
    assertThat(op("repeat")).contains("Given `%x = 1`, this gives `2`.");
  }

  @Test
  void shortNamesLinkToOneDefinition() throws IOException {
    assertThat(op("blur")).contains("| `input` | [image of](constraints.md#image-of-x) `f32` |");
    assertThat(op("blur")).contains("| [wordy](constraints.md#wordy) |");
    assertThat(page("constraints")).contains("## `image of X`\n\nA tensor of `X` with 4 sizes.");
    assertThat(page("constraints")).contains("## `wordy`\n\nTensor that nobody has");
  }

  @Test
  void javadocDefinesAConstraintUnlessItOnlyAccepts() throws IOException {
    assertThat(op("put")).contains("| [a word](constraints.md#a-word) (`i32` or `f32`) |");
    assertThat(page("constraints")).contains("## `a word`\n\nWhat fits a register.\n");
    assertThat(page("constraints")).doesNotContain("Accepts");
  }

  @Test
  void aBarInANameEndsNoCell() throws IOException {
    assertThat(page("README")).contains("| [`i16 \\| f16`](constraints.md#i16--f16) | Either. |");
  }

  @Test
  void linksToDeclarationsLeadToTheirEntries() throws IOException {
    assertThat(op("put"))
        .contains(
            "Undoes [`demo.take`](ops.md#demotake), unlike [`--tidy`](passes.md#--tidy), a"
                + " [`!demo.tile`](types.md#demotile) or a `FilterOp`.");
    assertThat(page("../README")).contains("| Tidies each `demo.put`. |");
  }

  @Test
  void aPassShowsACommandWithWhatMustBeGiven() throws IOException {
    assertThat(page("passes")).contains("opdef opt in.mlir --tidy=\"rounds=N deep=false\"");
  }

  @Test
  void javaHasEachMembersNames() throws IOException {
    assertThat(op("blur"))
        .contains(
            "| `gain` | `.boost(int)`, by default `1` | `int boost()` | `setBlurBoost`,"
                + " `clearBlurBoost` |");
    assertThat(page("README"))
        .contains("| `demo` | `Demo`, `DemoAttributes`, `DemoOps`, `DemoSetters`, `DemoTypes` |");
  }

  @Test
  void linksReachTheOpsOwnPlace() throws IOException {
    assertThat(op("blur")).contains("(https://example.org/spec#op-BLUR)");
    assertThat(op("mask")).contains("(https://example.org/spec#masks)");
    assertThat(page("types")).contains("(https://example.org/spec)");
  }

  @Test
  void indexSaysWhatOpsSupport() throws IOException {
    assertThat(page("README"))
        .containsMatch("\\| Op \\| Custom form \\|\n.*\n.*blur.* yes \\|\n.*\n.*pick\\) \\|  \\|");
  }
}
