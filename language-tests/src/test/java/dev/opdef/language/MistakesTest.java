package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import dev.opdef.processor.OpdefProcessor;
import dev.opdef.processor.report.Mistake;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

/** Each mistake in a declaration is one compiler error, in the right place. */
class MistakesTest {
  private static List<String> messages(Compilation compilation) {
    return compilation.diagnostics().stream().map(error -> error.getMessage(Locale.ROOT)).toList();
  }

  @Test
  void oneCompileReportsAllMistakesAndNothingElse() {
    Marks.assertMet(Sources.resource("mistakes/declarations.txt"));
  }

  @Test
  void encodingsInBytecodeAreChecked() {
    Marks.assertMet(Sources.resource("mistakes/bytecode.txt"));
  }

  @Test
  void soAreThoseOfTypesInSpirv() {
    Marks.assertMet(Sources.resource("mistakes/type-opcodes.txt"));
  }

  @Test
  void aPassIsCheckedToo() {
    Marks.assertMet(Sources.resource("mistakes/passes.txt"));
  }

  @Test
  void soAreLowerings() {
    Marks.assertMet(Sources.resource("mistakes/conversions.txt"));
  }

  @Test
  void aFormatsErrorShowsItsLineWithACaret() {
    String declaration =
        """
        /** Doc. */ @Op(name = "copy") @Format("attr-dict\\n$source (`to` $mask^)? `to` $target")
        interface Copy extends Operation {
          @Operand @I32 Value<?> source();
          @Operand @I32 Optional<Value<?>> mask();
          @Operand @I32 Value<?> target();
        }""";
    String message = messages(Sources.compiler().compile(Sources.dialect(declaration))).get(0);
    assertThat(message.replace("\n  ", "\n"))
        .isEqualTo(
            """
            [OpdefFormatAmbiguous] this format prints what it cannot read. In
                demo.copy %value to %value
              the parser takes 'to' for the start of this optional group; start the two differently, or put a literal between them
              $source (`to` $mask^)? `to` $target
                      ^""");
  }

  @Test
  void aDialectWhoseOnlyOpIsFaultyStillHasItsBuilder() {
    Compilation compilation =
        Sources.compiler()
            .compile(
                Sources.dialect("@Op(name = \"only\") interface Only extends Operation {}"),
                Sources.file("user.User", "import demo.DemoOps; class User { DemoOps ops; }"));
    assertThat(compilation).hadErrorCount(1);
    assertThat(compilation).hadErrorContaining("[OpdefMissingSummary]");
  }

  @Test
  void anAnnotationThatJavacHidesIsAnsweredWithItsPackage() {
    String declaration =
        """
        /** Doc. */ @Op(name = "wide") interface Wide extends Operation {
          @Operand Value<?> x(); @Result Value<?> y();
          @Evaluate static long of(long x, @Off("y") int width) { return x; }
        }""";
    String all = messages(Sources.compiler().compile(Sources.dialect(declaration))).toString();
    assertThat(all).contains("@Of, imported from dev.opdef.dsl.meaning");
    assertThat(all).contains("cannot find symbol");
  }

  @Test
  void anOpNeedsADialect() {
    JavaFileObject file =
        Sources.file(
            "lost.Lost",
            "/** Doc. */\n@Op(name = \"lost\")\npublic interface Lost extends Operation {}");
    Compilation compilation = Sources.compiler().compile(file);
    assertThat(compilation).hadErrorCount(1);
    assertThat(compilation)
        .hadErrorContaining("[OpdefMissingDialect] Lost is in no dialect")
        .inFile(file)
        .onLine(2);
  }

  @Test
  void aTypeThatNeverComesIsReported() {
    JavaFileObject file =
        Sources.dialect(
            "\n/** Doc. */ @Op(name = \"a\") interface A extends Operation {\n@Operand Value<Nowhere> input(); }");
    assertThat(Sources.compiler().compile(file))
        .hadErrorContaining("[OpdefMissingType]")
        .inFile(file)
        .onLine(2);
  }

  @Test
  void aMissingSupertypeIsAMissingType() {
    Compilation compilation =
        Sources.compiler()
            .compile(
                Sources.dialect(
                    """
                    /** Doc. */ @Op(name = "a") @Syntax(Text.class) interface A extends Operation {}
                    final class Text implements Nowhere<A> {}
                    /** Doc. */ @PassDef(name = "p") record P() implements Nowhere {}
                    """));
    assertThat(compilation).hadErrorContaining("[OpdefMissingType] a supertype of Text cannot");
    assertThat(compilation).hadErrorContainingMatch("\\[OpdefMissingType] a \\w+ of P cannot");
  }

  /** Writes one type in the first round. */
  @SupportedAnnotationTypes("*")
  private static final class TypeWriter extends AbstractProcessor {
    private boolean written;

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (!written) {
        written = true;
        try (Writer out = processingEnv.getFiler().createSourceFile("demo.Late").openWriter()) {
          out.write("package demo; public interface Late extends dev.opdef.ir.type.Type {}");
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }

  @Test
  void aTypeFromAnotherProcessorIsAwaited() {
    JavaFileObject file =
        Sources.dialect(
            "/** Costs $1, \u00e9. */ @Op(name = \"yield\") @Example(\"*/ $L\") interface A extends Operation { @Operand @TensorOf(Late.class) Value<?> a(); @Operand Value<Late> b(); }");
    Compilation compilation =
        Sources.compiler().withProcessors(new OpdefProcessor(), new TypeWriter()).compile(file);
    assertThat(compilation).succeededWithoutWarnings();
    assertThat(compilation)
        .generatedSourceFile("demo.generated.DemoAImpl")
        .contentsAsUtf8String()
        .contains("Value<Late> b()");
  }

  @Test
  void aGeneratedClassThatAlreadyExistsIsReported() {
    JavaFileObject file =
        Sources.dialect("\n/** Doc. */ @Op(name = \"a\") interface A extends Operation {}");
    Compilation compilation =
        Sources.compiler().compile(file, Sources.file("demo.DemoOps", "class DemoOps {}"));
    assertThat(compilation)
        .hadErrorContaining("[OpdefCannotWrite] cannot write demo.DemoOps")
        .inFile(file)
        .onLine(2);
  }

  @Test
  void theProcessorNeverThrowsAtAFormat() {
    List<String> words =
        List.of(
            "$a",
            "$b",
            "$n",
            "$r",
            "$s",
            "$u",
            "$out",
            "$",
            "^",
            "(",
            ")",
            ")?",
            "):(",
            "|",
            ",",
            "`x`",
            "`",
            "``",
            "`,`",
            "\\\"",
            "attr-dict",
            "prop-dict",
            "operands",
            "results",
            "regions",
            "successors",
            "type(",
            "type($a)",
            "type(results)",
            "functional-type(",
            "qualified(",
            "oilist(",
            "custom<X>(",
            "ref(",
            "params",
            "struct(");
    Random random = new Random(1);
    StringBuilder source =
        new StringBuilder(
            "interface All extends Operation { @Operand Value<?> a(); @Operand List<Value<?>> b(); @Attr Optional<Long> n(); @Attr @Unit boolean u(); @Result Value<?> out(); @Body Region r(); @Successor List<Block> s(); }\n");
    source.append(
        "interface Some extends Type { @Param int a(); @Param List<Type> b(); @Param Optional<Long> n(); }\n");
    List<String> heads =
        List.of(
            "@Op(name = \"n%s\") interface N%1$s extends All",
            "@Op(name = \"n%s\") interface N%1$s extends Operation",
            "@TypeDef(name = \"n%s\") interface N%1$s extends Some",
            "@TypeDef(name = \"n%s\") interface N%1$s extends Type");
    for (int i = 0; i < 1200; i++) {
      String format =
          random
              .ints(1 + random.nextInt(5), 0, words.size())
              .mapToObj(words::get)
              .collect(Collectors.joining(" "));
      String wrapped =
          List.of(
                  "%s",
                  "(%s^)? attr-dict", "(`x` %s^)?", "oilist(`x` %s) attr-dict", "%s attr-dict")
              .get(random.nextInt(5));
      source.append("/** Doc. */ @Format(\"").append(wrapped.replace("%s", format)).append("\") ");
      source
          .append(heads.get(i % heads.size()).replaceAll("%(1\\$)?s", String.valueOf(i)))
          .append(" {}\n");
    }
    Compilation compilation =
        Sources.compiler()
            .withOptions("-Xmaxerrs", "100000")
            .compile(Sources.dialect(source.toString()));
    assertThat(compilation).failed();
    assertThat(
            messages(compilation).stream()
                .filter(
                    text -> !text.startsWith("[Opdef") || text.startsWith("[OpdefInternalError]"))
                .limit(3)
                .toList())
        .isEmpty();
  }

  @Test
  void theManualListsEveryTag() throws IOException {
    List<String> listed =
        Files.readAllLines(Path.of("../docs/errors.md")).stream()
            .filter(line -> line.startsWith("| `Opdef"))
            .map(line -> line.substring(3, line.indexOf('`', 3)))
            .toList();
    assertThat(listed)
        .containsExactlyElementsIn(Stream.of(Mistake.values()).map(Mistake::tag).toList());
  }
}
