package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.type.Type;
import dev.opdef.language.RandomFormat.Member;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each random format is either refused, or reads back all that it prints. */
class RandomFormatsTest {
  private static final long SEED = Long.getLong("opdef.seed", 1);
  private static final int DECLARATIONS = Integer.getInteger("opdef.declarations", 100);
  private static final int COMBINATIONS = 48;
  private static final ParseOptions PARSE = ParseOptions.DEFAULT.withUnregistered(true);
  private static final Pattern CUSTOM_OP = Pattern.compile(" op\\d+");
  private static final Pattern GENERIC_OP = Pattern.compile("\"demo\\.op\\d+");
  private static final PrintOptions GENERIC = PrintOptions.DEFAULT.withGeneric(true);

  @TempDir Path classes;
  private final List<String> misread = new ArrayList<>();

  @Test
  void opsRoundTripOrAreRefused() throws Exception {
    List<RandomFormat> formats = formats(true);
    long custom = 0;
    long generic = 0;
    List<Integer> accepted =
        compileAccepted(
            i ->
                String.format(
                    "/** An op. */ @Op(name = \"op%s\") %s @Format(\"%s\") interface Op%1$s extends Operation { %s}",
                    i,
                    formats.get(i).traits(),
                    formats.get(i).format,
                    formats.get(i).declarations()));
    try (URLClassLoader loader = Sources.loader(classes)) {
      Context context = Context.withDialects(loader);
      for (int i : accepted) {
        String module = GenericOps.module("demo.op" + i, formats.get(i), COMBINATIONS);
        Operation original = context.parse(module, PARSE);
        for (boolean locations : List.of(false, true)) {
          String text = PrintOptions.DEFAULT.withDebugInfo(locations).text(original);
          custom += CUSTOM_OP.matcher(text).results().count();
          generic += GENERIC_OP.matcher(text).results().count();
          expectSame(
              formats.get(i),
              text,
              GENERIC.text(original),
              () -> GENERIC.text(context.parse(text, PARSE)));
        }
      }
    }
    assertThat(misread).isEmpty();
    assertWithMessage("the generic form is the exception").that(custom).isGreaterThan(generic);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Type", "Attribute"})
  void typesAndAttributesRoundTripOrAreRefused(String sort) throws Exception {
    List<RandomFormat> formats = formats(false);
    List<Integer> accepted = compileAccepted(i -> valueDeclaration(sort, i, formats.get(i)));
    try (URLClassLoader loader = Sources.loader(classes)) {
      Context context = Context.withDialects(loader);
      for (int i : accepted) {
        for (Object value :
            (List<?>) loader.loadClass("demo.Demo$Made" + i).getMethod("all").invoke(null)) {
          String text = value.toString();
          expectSame(
              formats.get(i),
              text,
              value,
              () -> value instanceof Type ? context.parseType(text) : context.parseAttribute(text));
        }
      }
    }
    assertThat(misread).isEmpty();
  }

  private static List<RandomFormat> formats(boolean ofOp) {
    Random random = new Random(SEED);
    return Stream.generate(() -> new RandomFormat(random, ofOp)).limit(DECLARATIONS).toList();
  }

  /**
   * Finds the declarations that the processor accepts, and compiles those into {@link #classes}.
   */
  private List<Integer> compileAccepted(IntFunction<String> declaration) throws Exception {
    List<Integer> accepted = new ArrayList<>(IntStream.range(0, DECLARATIONS).boxed().toList());
    Compilation all =
        Sources.compiler()
            .withOptions("-proc:only", "-Xmaxerrs", "100000", "-Xmaxwarns", "100000")
            .compile(dialect(accepted, declaration));
    for (var error : all.errors()) {
      assertThat(error.getMessage(Locale.ROOT)).containsMatch("^\\[OpdefFormat(Ambiguous|Group)]");
      accepted.remove(Integer.valueOf((int) error.getLineNumber() - 1));
    }
    for (var warning : all.warnings()) {
      if (warning.getMessage(Locale.ROOT).startsWith("[OpdefFormatAmbiguous]")) {
        accepted.remove(Integer.valueOf((int) warning.getLineNumber() - 1));
      }
    }
    assertWithMessage("accepted").that(accepted.size()).isGreaterThan(DECLARATIONS / 5);
    assertWithMessage("refused")
        .that(DECLARATIONS - accepted.size())
        .isGreaterThan(DECLARATIONS / 5);
    Compilation compilation = Sources.compiler().compile(dialect(accepted, declaration));
    assertThat(compilation).succeeded();
    Sources.save(compilation, classes);
    return accepted;
  }

  private static JavaFileObject dialect(List<Integer> numbers, IntFunction<String> declaration) {
    return Sources.dialect(
        numbers.stream().map(i -> declaration.apply(i) + "\n").collect(Collectors.joining())
            + Sort.SHARED);
  }

  private void expectSame(
      RandomFormat format, String text, Object expected, Supplier<Object> reread) {
    if (misread.stream()
        .anyMatch(earlier -> earlier.startsWith(format.declarations() + format.format))) {
      return;
    }
    try {
      Object found = reread.get();
      if (!found.equals(expected)) {
        misread.add(
            String.format(
                "%s%s\n reads as another value: %s\n", format.declarations(), format.format, text));
      }
    } catch (DiagnosticException e) {
      Diagnostic error = e.diagnostics().get(0);
      String line =
          text.lines().skip(error.fileLocation().orElseThrow().line() - 1).findFirst().orElse("");
      misread.add(
          String.format(
              "%s%s\n%s\n%s\n", format.declarations(), format.format, line, error.message()));
    }
  }

  /** Returns a type or an attribute with a method that makes each combination. */
  private static String valueDeclaration(String sort, int number, RandomFormat format) {
    String instances =
        format.combinations(COMBINATIONS / 2).stream()
            .map(
                values ->
                    values.entrySet().stream()
                        .map(entry -> argument(entry.getKey(), entry.getValue()))
                        .collect(
                            Collectors.joining(", ", "Demo" + sort + "s.made" + number + "(", ")")))
            .collect(Collectors.joining(", "));
    return String.format(
        "/** Made up. */ @%s(name = \"made%s\") @Format(\"%s\") interface Made%2$s extends %s { %s static Object all() { return Arrays.asList(new Object[] {%s}); } }",
        sort.equals("Type") ? "TypeDef" : "AttrDef",
        number,
        format.format,
        sort,
        format.declarations(),
        instances);
  }

  private static String argument(Member member, String value) {
    String declaration = member.sort().declaration();
    if (declaration.contains("Optional")) {
      return value.isEmpty() ? "Optional.empty()" : "Optional.of(" + value + ")";
    }
    if (value.isEmpty()) {
      return declaration.contains("@Default") ? "3" : "List.of()";
    }
    return value;
  }
}
