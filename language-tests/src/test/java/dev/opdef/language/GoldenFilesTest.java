package dev.opdef.language;

import static com.google.common.truth.Truth.assertWithMessage;
import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds one file of each kind of output, so that a change of the processor shows as a diff. */
class GoldenFilesTest {
  private static final Path GOLDEN = Path.of("src/test/resources/golden");

  @TempDir static Path docs;
  private static Compilation compilation;

  @BeforeAll
  static void compile() {
    compilation =
        Sources.compiler()
            .withOptions("-Aopdef.docs=" + docs)
            .compile(Sources.dialect(Sources.resource("golden/declarations.txt")));
    assertThat(compilation).succeededWithoutWarnings();
  }

  @ParameterizedTest
  @CsvSource({
    "op, demo.generated.DemoScaleOpImpl",
    "type, demo.generated.DemoTileTypeImpl",
    "attribute, demo.generated.DemoRangeAttributeImpl",
    "enum, demo.generated.DemoRoundingImpl",
    "family, demo.generated.DemoUnaryRecorded",
    "constraints, demo.generated.DemoConstraints",
    "provider, demo.generated.DemoDialectProvider",
    "pass, demo.generated.DemoTidyImpl",
    "conversion, demo.generated.DemoFlattenImpl",
    "adaptor, demo.ScaleAdaptor",
    "rules, demo.generated.DemoFlipOpRewrites",
    "rule-set, demo.generated.DemoEagerImpl",
    "builder, demo.DemoOps",
    "setters, demo.DemoSetters",
    "members, demo.DemoMembers",
    "factory, demo.DemoAttributes"
  })
  void codeIsAsReviewed(String kind, String className) throws IOException {
    assertGolden(kind + ".java.txt", Sources.generated(compilation, className));
  }

  @Test
  void referenceIsAsReviewed() throws IOException {
    assertGolden("page.md.txt", Files.readString(docs.resolve("demo/ops.md")));
    assertGolden("passes.md.txt", Files.readString(docs.resolve("demo/passes.md")));
  }

  private static void assertGolden(String name, String text) throws IOException {
    Path golden = GOLDEN.resolve(name);
    if (Boolean.getBoolean("opdef.golden")) {
      Files.writeString(golden, text);
    }
    assertWithMessage("to accept a change, run with -Dopdef.golden=true")
        .that(text)
        .isEqualTo(Files.readString(golden));
  }
}
