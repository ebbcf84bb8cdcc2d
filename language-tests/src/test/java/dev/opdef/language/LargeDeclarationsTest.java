package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.PrintOptions;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A large declaration works, or is refused with the limit that it passes. */
class LargeDeclarationsTest {
  private static String repeated(int count, String separator, String template) {
    return IntStream.range(0, count)
        .mapToObj(i -> template.replace("#", String.valueOf(i)))
        .collect(Collectors.joining(separator));
  }

  private static String op(String name, String annotations, String members) {
    return "/** Doc. */ @Op(name = \"%s\") %s interface %s extends Operation { %s }\n"
        .formatted(name, annotations, name.toUpperCase(Locale.ROOT), members);
  }

  private static String withOptions(String name, String format, int count) {
    return op(
        name,
        "@Format(\"" + format + " attr-dict\")",
        repeated(count, " ", "@Attr Optional<Long> v#();"));
  }

  private static String clauses(int count) {
    return "oilist(" + repeated(count, " | ", "`w#` $v#") + ")";
  }

  private static String groups(int count) {
    return repeated(count, " ", "(`w#` $v#^)?");
  }

  private static String type(String name, String parameters) {
    return "/** Doc. */ @TypeDef(name = \"%s\") interface %s extends Type { %s }\n"
        .formatted(name, name.toUpperCase(Locale.ROOT), parameters);
  }

  @Test
  void formatsAtTheLimitReadBack(@TempDir Path classes) throws IOException {
    Compilation compilation =
        Sources.compiler()
            .compile(
                Sources.dialect(
                    withOptions("any", clauses(1000), 1000)
                        + withOptions("row", groups(1000), 1000)));
    assertThat(compilation).succeededWithoutWarnings();
    try (URLClassLoader loader = Sources.loader(Sources.save(compilation, classes))) {
      Operation module =
          Context.withDialects(loader).parse("demo.any w999 1 w0 2\ndemo.row w7 3 w999 4");
      assertThat(PrintOptions.DEFAULT.text(module))
          .contains("demo.any w0 2 w999 1\n  demo.row w7 3 w999 4\n");
    }
  }

  @Test
  void anAmbiguityIsFoundAcrossALongRow() {
    Marks.assertMet(
        "//! FormatAmbiguous the parser takes 'w0' for the start of this optional group\n"
            + withOptions("row", groups(1000) + " `w0`", 1000));
  }

  @Test
  void formatsPastTheLimitAreRefused() {
    String mark = "//! TooLarge 1001 optional groups and clauses, and the limit is 1000\n";
    Marks.assertMet(
        mark
            + withOptions("any", clauses(1001), 1001)
            + mark
            + withOptions("row", groups(1001), 1001));
  }

  @Test
  void parametersThatFillAllSlotsCompile() {
    String declarations =
        op("wide", "", repeated(254, " ", "@Operand Value<?> v#();"))
            + type("longs", repeated(127, " ", "@Param long v#();") + "@Param int last();");
    assertThat(Sources.compiler().compile(Sources.dialect(declarations)))
        .succeededWithoutWarnings();
  }

  @Test
  void oneSlotMoreIsRefusedOnItsDeclaration() {
    String mark = "//! TooLarge limit of 255 parameter slots\n";
    Marks.assertMet(
        op("fine", "", "")
            + mark
            + op(
                "wide",
                "",
                repeated(254, " ", "@Operand Value<?> v#();") + "@Attr @Unit boolean named();")
            + mark
            + type("longs", repeated(128, " ", "@Param long v#();")));
  }

  @Test
  void aStringPastTheLimitIsRefused() {
    String words = "\u20ac\u20ac\u20ac ".repeat(7000);
    String mark = "//! TooLarge limit of 65535 bytes for a string\n";
    Marks.assertMet(
        mark
            + op("wordy", "", "").replace("Doc.", words)
            + mark
            + "/** Doc. "
            + words
            + "*/ interface Family extends Operation { @Operand Value<?> input(); }\n"
            + op("described", "", "").replace("Doc.", "Doc. " + words));
  }

  @Test
  void aMethodPastTheLimitIsRefused() {
    Marks.assertMet(
        "//! TooLarge bytes of code to describe its members, traits and defaults, and the JVM's limit is 65535\n"
            + op(
                "table",
                "",
                "@Attr @Default(\"" + repeated(20_000, ",", "7") + "\") List<Long> values();"));
  }
}
