package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Javadoc's own tags come to the same words in the reference and in generated comments. */
class JavadocTagsTest {
  private static final JavaFileObject FAMILY =
      Sources.file(
          "base.Tiled",
          """
          /** Works on tiles of {@value #SIDE} rows. Any order will do. */
          public interface Tiled extends Operation {
            int SIDE = 16;
            /** The grid, {@value Tiled#SIDE} wide. */ @Operand Value<?> grid();
            /** {@return the gap between tiles} */ @Attr int gap();
            /** The gap is even. */ @Verify default void checkGap(Diagnostics diagnostics) {}
          }""");
  private static final JavaFileObject HEIR =
      Sources.dialect(
          """
          /** {@inheritDoc} It blurs them. */ @Op(name = "blur") interface Blur extends base.Tiled {
            /** {@inheritDoc} It is not changed. */ @Override Value<?> grid();
            /** @see Blur */ @Override int gap();
            /** {@inheritDoc} */ @Override default void checkGap(Diagnostics diagnostics) {}
          }""");

  @TempDir Path folder;

  /** What one compilation says of its ops. The builder has each paragraph on one line. */
  private record Written(String index, String reference, String builder) {}

  private Written written(String classPath, JavaFileObject... sources) throws IOException {
    Path docs = Files.createTempDirectory(folder, "docs");
    Compilation compilation =
        Sources.compiler().withOptions("-Aopdef.docs=" + docs, "-cp", classPath).compile(sources);
    assertThat(compilation).succeededWithoutWarnings();
    CharSequence builder =
        compilation.generatedSourceFile("demo.DemoOps").orElseThrow().getCharContent(true);
    return new Written(
        Files.readString(docs.resolve("demo/README.md")),
        Files.readString(docs.resolve("demo/ops.md")),
        builder.toString().replaceAll("\\n *\\* ", " "));
  }

  private Written written(JavaFileObject... sources) throws IOException {
    return written(System.getProperty("java.class.path"), sources);
  }

  @Test
  void descriptionsAreInherited() throws IOException {
    Written written = written(FAMILY, HEIR);
    assertThat(written.index()).contains("Works on tiles of 16 rows. |");
    assertThat(written.reference())
        .contains("Works on tiles of 16 rows. Any order will do. It blurs them.");
    assertThat(written.reference()).contains("The gap is even.");
    assertThat(written.builder()).contains("{@code demo.blur}: Works on tiles of 16 rows.");
    for (String member :
        new String[] {"The grid, 16 wide. It is not changed.", "Returns the gap between tiles."}) {
      assertThat(written.reference()).contains(member);
      assertThat(written.builder()).contains(member);
    }
  }

  @Test
  void theMostSpecificWordsDescribeAMember() throws IOException {
    Written written =
        written(
            FAMILY,
            Sources.dialect(
                """
                @Describe(member = "grid", as = "The `image<8>`, */ {@code as} <b>text</b>.")
                @Describe(member = "gap", as = "Not these words.")
                interface Pictured extends base.Tiled {}
                /** Blurs. */ @Op(name = "blur") interface Blur extends Pictured {
                  @Override Value<?> grid();
                  /** The radius. */ @Override int gap();
                }"""));
    assertThat(written.reference()).contains("The `image<8>`, \\*/ {@code as} ");
    assertThat(written.reference()).contains("The radius.");
    assertThat(written.reference()).doesNotContain("Not these words.");
    assertThat(written.builder())
        .contains("The image&lt;8&gt;, *&#47; {&#64;code as} &lt;b&gt;text&lt;/b&gt;.");
  }

  @Test
  void aCompiledFamilyHandsDownTheSame() throws IOException {
    Path family = Sources.save(Sources.compiler().compile(FAMILY), folder.resolve("family"));
    String classPath = family + File.pathSeparator + System.getProperty("java.class.path");
    assertThat(written(classPath, HEIR)).isEqualTo(written(FAMILY, HEIR));
  }

  @Test
  void constantsAndEntitiesAreText() throws IOException {
    Written written =
        written(
            Sources.dialect(
                """
                String UNIT = "sq. <m> */ {@code x}";
                /** Scales by &alpha; &le; {@value Byte#MAX_VALUE}, in {@value #UNIT}. More. */
                @Op(name = "scale") interface Scale extends Operation {
                  long MASK = 255;
                  /** It is {@value} unless given, under {@value %04x #MASK}, and no {@value #ABSENT}. */
                  @Attr @Default("7") long factor();
                }"""));
    assertThat(written.index())
        .contains("Scales by \u03b1 \u2264 127, in \"sq. \\<m> \\*/ {@code x}\". |");
    assertThat(written.builder())
        .contains("Scales by &#945; &#8804; 127, in \"sq. &lt;m&gt; *&#47; {&#64;code x}\".\n");
    assertThat(written.reference()).contains("It is 7 unless given, under 00ff, and no `ABSENT`.");
  }

  @Test
  void aCommentWithNothingToInheritIsAWarning() {
    Marks.assertMet(
        """
        //? MissingSummary its comment shows no text, and inherits none
        /** {@inheritDoc} */ @Op(name = "bare") interface Bare extends Operation {}""");
  }
}
