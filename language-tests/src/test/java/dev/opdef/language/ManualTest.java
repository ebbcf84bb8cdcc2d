package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import dev.opdef.core.ExampleChecker;
import dev.opdef.ir.Context;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.diagnostic.DiagnosticException;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's code works, and its reference leaves nothing out. */
class ManualTest {
  private static String blocks(String page, String language) {
    return Pattern.compile("(?ms)^```" + language + "\n(.*?)^```")
        .matcher(page)
        .results()
        .map(block -> block.group(1))
        .collect(Collectors.joining());
  }

  @Test
  void theTutorialRuns(@TempDir Path classes) throws IOException {
    String page = Files.readString(Path.of("../docs/tutorial.md"));
    Compilation compilation =
        Sources.compiler().compile(JavaFileObjects.forSourceString("Stack", blocks(page, "java")));
    assertThat(compilation).succeededWithoutWarnings();
    try (URLClassLoader loader = Sources.loader(Sources.save(compilation, classes))) {
      Context context = Context.withDialects(loader);
      ExampleChecker.Report report = ExampleChecker.of(context).check(List.of("stack"));
      assertThat(report.failures()).isEmpty();
      assertThat(report.checked()).isEqualTo(8);
      assertThat(report.notEvaluated()).isEmpty();

      String program = blocks(page, "mlir");
      assertThat(PrintOptions.DEFAULT.text(context.parse(program))).contains(program.indent(2));
      DiagnosticException refusal =
          assertThrows(
              DiagnosticException.class, () -> context.parse(program.replace("sum", "xor")));
      assertThat(page).contains(refusal.diagnostics().get(0).message());
    }
  }

  private static List<ExampleChecker.Failure> failures(
      JavaFileObject source, String name, Path classes) throws IOException {
    Compilation compilation = Sources.compiler().compile(source);
    assertThat(compilation).succeededWithoutWarnings();
    try (URLClassLoader loader = Sources.loader(Sources.save(compilation, classes))) {
      ExampleChecker.Report report =
          ExampleChecker.of(Context.withDialects(loader)).check(List.of(name));
      assertThat(report.notEvaluated()).isEmpty();
      return report.failures();
    }
  }

  @Test
  void theTutorialsMistakeIsFound(@TempDir Path classes) throws IOException {
    String code =
        blocks(Files.readString(Path.of("../docs/tutorial.md")), "java")
            .replace(" && inner.combiner() == Combiner.XOR", "");
    assertThat(
            failures(JavaFileObjects.forSourceString("Stack", code), "CombineOp.undo", classes)
                .get(0)
                .message())
        .containsMatch("(?s)the rule changes the result.*stack.combine sum");
  }

  @Test
  void theRuleForTransposesHoldsAndItsMistakeIsFound(@TempDir Path right, @TempDir Path wrong)
      throws IOException {
    String page = Files.readString(Path.of("../docs/rules.md"));
    String code = blocks(page.substring(0, page.indexOf("## Patterns")), "java");
    assertThat(failures(Sources.dialect(code), "demo", right)).isEmpty();
    String mistaken =
        code.replace(
            "order().stream().map(inner.order()::get)", "inner.order().stream().map(order()::get)");
    assertThat(failures(Sources.dialect(mistaken), "demo", wrong).get(0).message())
        .isEqualTo(blocks(page, "text"));
  }

  @Test
  void theHandWrittenSyntaxReadsBackAndDescribesItself(@TempDir Path classes, @TempDir Path docs)
      throws IOException {
    String page = Files.readString(Path.of("../docs/syntax.md"));
    Compilation compilation =
        Sources.compiler()
            .withOptions("-Aopdef.docs=" + docs)
            .compile(Sources.dialect(blocks(page, "java")));
    assertThat(compilation).succeededWithoutWarnings();
    assertThat(Files.readString(docs.resolve("demo/ops.md"))).contains(blocks(page, "text"));
    try (URLClassLoader loader = Sources.loader(Sources.save(compilation, classes))) {
      ExampleChecker.Report report =
          ExampleChecker.of(Context.withDialects(loader)).check(List.of("demo"));
      assertThat(report.failures()).isEmpty();
      assertThat(report.checked()).isEqualTo(2);
    }
  }

  @Test
  void theReferenceNamesEveryAnnotation() throws IOException {
    String page = Files.readString(Path.of("../docs/language.md"));
    try (Stream<Path> files = Files.walk(Path.of("../dsl-annotations/src/main/java"))) {
      List<String> names =
          files
              .filter(file -> !file.getParent().endsWith("internal"))
              .map(file -> file.getFileName().toString())
              .filter(name -> name.matches("\\w+\\.java"))
              .map(name -> "@" + name.replace(".java", ""))
              .toList();
      assertThat(names).contains("@Op");
      assertThat(
              names.stream()
                  .filter(name -> !Pattern.compile(name + "\\b").matcher(page).find())
                  .toList())
          .isEmpty();
    }
  }
}
