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
import dev.opdef.language.RandomFormat.Member;
import dev.opdef.language.RandomFormat.Role;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each random format is either refused, or reads back all that it prints. */
class RandomFormatsTest {
  private static final long SEED = Long.getLong("opdef.seed", 1);
  private static final int DECLARATIONS = Integer.getInteger("opdef.declarations", 400);
  private static final int COMBINATIONS = 48;
  private static final ParseOptions PARSE = ParseOptions.DEFAULT.withUnregistered(true);
  private static final PrintOptions GENERIC = PrintOptions.DEFAULT.withGeneric(true);
  private static final Map<String, String> VALUE_TYPES =
      Map.of("%i", "i32", "%t", "!demo.bare", "%f", "() -> ()");

  @TempDir Path classes;
  private final List<String> misread = new ArrayList<>();

  @Test
  void opsRoundTripOrAreRefused() throws Exception {
    List<RandomFormat> formats = formats(true);
    List<Integer> accepted =
        compileAccepted(
            i ->
                String.format(
                    "/** An op. */ @Op(name = \"op%s\") @GraphRegions @NoTerminator @Format(\"%s\") interface Op%1$s extends Operation { %s}",
                    i, formats.get(i).format, formats.get(i).declarations()));
    try (URLClassLoader loader = Sources.loader(classes)) {
      Context context = Context.withDialects(loader);
      for (int i : accepted) {
        String module = module("demo.op" + i, formats.get(i));
        Operation original = context.parse(module, PARSE);
        for (boolean locations : List.of(false, true)) {
          String text = PrintOptions.DEFAULT.withDebugInfo(locations).text(original);
          expectSame(
              formats.get(i),
              text,
              GENERIC.text(original),
              () -> GENERIC.text(context.parse(text, PARSE)));
        }
      }
    }
    assertThat(misread).isEmpty();
  }

  @Test
  void typesRoundTripOrAreRefused() throws Exception {
    List<RandomFormat> formats = formats(false);
    List<Integer> accepted = compileAccepted(i -> typeDeclaration(i, formats.get(i)));
    try (URLClassLoader loader = Sources.loader(classes)) {
      Context context = Context.withDialects(loader);
      for (int i : accepted) {
        for (Object type :
            (List<?>) loader.loadClass("demo.Demo$Type" + i).getMethod("all").invoke(null)) {
          expectSame(
              formats.get(i), type.toString(), type, () -> context.parseType(type.toString()));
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
            .withOptions("-proc:only", "-Xmaxerrs", "100000")
            .compile(dialect(accepted, declaration));
    for (var error : all.errors()) {
      assertThat(error.getMessage(Locale.ROOT)).containsMatch("^\\[OpdefFormat(Ambiguous|Group)]");
      accepted.remove(Integer.valueOf((int) error.getLineNumber() - 1));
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
            + RandomFormat.SHARED);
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

  /** Returns each combination in the generic form: before a result, before a name, and last. */
  private static String module(String name, RandomFormat format) {
    StringBuilder text =
        new StringBuilder("%i, %t, %f = \"other.values\"() : () -> (i32, !demo.bare, () -> ())\n");
    int count = 0;
    for (Map<Member, String> values : format.combinations(COMBINATIONS)) {
      String op = generic(name, values, count % 2 == 0 ? "" : "{extra}");
      text.append(
          String.format(
              "\"other.holder\"() ({\n%s%%r = \"other.result\"() : () -> i1\n%1$s\"other.op\"() : () -> ()\n%1$s%1$s}) : () -> ()\n",
              op));
      count++;
    }
    return text.toString();
  }

  private static String generic(String name, Map<Member, String> values, String extra) {
    List<String> operands = new ArrayList<>();
    List<String> sizes = new ArrayList<>();
    List<String> properties = new ArrayList<>();
    List<String> regions = new ArrayList<>();
    values.forEach(
        (member, value) -> {
          if (member.sort().role() == Role.OPERAND) {
            List<String> names = value.isEmpty() ? List.of() : List.of(value.split(", "));
            operands.addAll(names);
            sizes.add(String.valueOf(names.size()));
          } else if (member.sort().role() == Role.REGION) {
            regions.add(value.isEmpty() ? "{}" : value);
          } else if (!value.isEmpty()) {
            properties.add(member.name() + " = " + value);
          }
        });
    if (values.keySet().stream()
            .filter(member -> member.sort().role() == Role.OPERAND && member.sort().mayBeAbsent())
            .count()
        > 1) {
      properties.add("operandSegmentSizes = array<i32: " + String.join(", ", sizes) + ">");
    }
    return String.format(
        "\"%s\"(%s) <{%s}> %s %s : (%s) -> ()\n",
        name,
        String.join(", ", operands),
        String.join(", ", properties),
        regions.isEmpty() ? "" : "(" + String.join(", ", regions) + ")",
        extra,
        operands.stream().map(VALUE_TYPES::get).collect(Collectors.joining(", ")));
  }

  /** Returns a type with a method that makes each combination. */
  private static String typeDeclaration(int number, RandomFormat format) {
    String instances =
        format.combinations(COMBINATIONS / 2).stream()
            .map(
                values ->
                    values.entrySet().stream()
                        .map(entry -> argument(entry.getKey(), entry.getValue()))
                        .collect(Collectors.joining(", ", "DemoTypes.type" + number + "(", ")")))
            .collect(Collectors.joining(", "));
    return String.format(
        "/** A type. */ @TypeDef(name = \"type%s\") @Format(\"%s\") interface Type%1$s extends Type { %s static Object all() { return Arrays.asList(new Object[] {%s}); } }",
        number, format.format, format.declarations(), instances);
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
