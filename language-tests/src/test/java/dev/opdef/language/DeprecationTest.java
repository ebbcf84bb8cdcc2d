package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What is deprecated draws warnings in its users' code, and none in generated code. */
class DeprecationTest {
  /** Each has {@code OLD} on one thing, and {@code #} for a number that sets it apart. */
  private static final List<String> USES =
      List.of(
          "/** Doc. */ OLD @Op(name = \"o#\") interface O# extends Operation { @Attr Optional<Integer> n(); }",
          "OLD interface F# extends Operation { @Attr int n(); } OP(F#) {}",
          "interface F# extends Operation { OLD @Operand List<Value<IntegerType>> xs(); } OP(F#) {}",
          "OP(Operation) { OLD @Attr Optional<List<Long>> n(); }",
          "OP(Operation) { OLD @Verify default void check(Diagnostics out) {} }",
          "OP(Operation) { @Result Value<?> r(); OLD @Infer default Type t() { return IntegerType.I1; } }",
          "/** Doc. */ OLD @EnumDef(name = \"e#\") enum E# { A } OP(Operation) { @Attr E# e(); }",
          "/** Doc. */ @EnumDef enum E# { A, OLD B } OP(Operation) { @Attr @Default(\"B\") E# e(); }",
          "/** Doc. */ OLD @TypeDef(name = \"t#\") interface T# extends Type {} OP(Operation) { @Operand Value<T#> x(); }",
          "/** Doc. */ OLD @AttrDef(name = \"a#\") interface A# extends Attribute { @Param int n(); } OP(Operation) { @Attr A# a(); }",
          "/** Doc. */ @TypeDef(name = \"t#\") interface T# extends Type { OLD @Param int n(); }",
          "OLD @Trait(\"it is so\") @interface Mark# {} @Mark# interface F# extends Operation {} OP(F#) {}",
          """
          OLD record Rule#() implements Predicate<Type> { public boolean test(Type type) { return true; } }
          OLD @Constraint("any") @ImplementedBy(Rule#.class) @interface Any# {}
          OP(Operation) { @Operand @Any# Value<?> x(); }""",
          """
          record Rule#() implements TraitRule { OLD public Rule# {} public void verify(Operation op, Diagnostics out) {} }
          @Trait("it is so") @ImplementedBy(Rule#.class) @interface Mark# {}
          @Mark# interface F# extends Operation {} OP(F#) {}""",
          """
          OLD class S# implements OpSyntax<Operation> {
            public void parse(OpParser parser, OperationState state) {}
            public void print(OpPrinter printer, Operation op) {}
          }
          @Syntax(S#.class) interface F# extends Operation {} OP(F#) {}""",
          """
          @Format("custom<N>($n) attr-dict") interface F# extends Operation {
            @Attr long n();
            OLD static void parseN(OpParser parser, Consumer<Long> n) { n.accept(parser.integer()); }
            static void printN(OpPrinter printer, long n) { printer.text("" + n); }
          }
          OP(F#) {}""");

  private static final String RETIRED =
      """
      /**
       * Is retired.
       *
       * @deprecated use {@code fresh} for a<b &amp; *&#47; $L
       */
      @Deprecated(since = "2", forRemoval = true) @Op(name = "stale") interface Stale extends Operation { @Attr int n(); }
      /** Is not. */ @Op(name = "fresh") interface Fresh extends Operation {
        /**
         * A hint.
         * @deprecated nothing reads it
         */
        @Deprecated @Attr Optional<List<Long>> hints();
        @Attr Optional<Mode> mode();
      }
      /** Is untouched. */ @Op(name = "plain") interface Plain extends Operation { @Attr int n(); }
      /** How. */ @EnumDef enum Mode { FAST, /** Slow. */ @Deprecated SLOW }
      /** A box. */ @Deprecated @TypeDef(name = "box") interface Box extends Type {}
      """;

  static Stream<String> marks() {
    return Stream.of("@Deprecated", "@Deprecated(forRemoval = true)");
  }

  /** Each use has a dialect of its own, so that none hides behind what another needs. */
  @ParameterizedTest
  @MethodSource("marks")
  void generatedCodeDrawsNoWarning(String mark) {
    List<JavaFileObject> dialects =
        USES.stream().map(use -> dialect(USES.indexOf(use), use.replace("OLD", mark))).toList();
    assertThat(Sources.compiler().withOptions("-Xlint:all,-processing,-path").compile(dialects))
        .succeededWithoutWarnings();
  }

  private static JavaFileObject dialect(int number, String use) {
    String body =
        use.replaceAll(
            "OP\\((.*?)\\)", "/** Doc. */ @Op(name = \"user\") interface User extends $1");
    String text =
        "/** Doc. */ @SuppressWarnings({\"deprecation\", \"removal\"}) @Dialect(name = \"d#\") public interface D# {"
            + body
            + "}";
    return Sources.file("demo.D" + number, text.replace("#", Integer.toString(number)));
  }

  @Test
  void onlyClassesThatNeedItSuppressAnything() throws IOException {
    Compilation compilation = Sources.compiler().compile(Sources.dialect(RETIRED));
    assertThat(Sources.generated(compilation, "demo.generated.DemoStaleImpl"))
        .contains("@SuppressWarnings(\"removal\")");
    assertThat(Sources.generated(compilation, "demo.generated.DemoFreshImpl"))
        .contains("@SuppressWarnings(\"deprecation\")");
    for (String name : List.of("DemoPlainImpl", "DemoConstraints", "DemoDialectProvider")) {
      assertThat(Sources.generated(compilation, "demo.generated." + name))
          .doesNotContain("SuppressWarnings");
    }
    assertThat(Sources.generated(compilation, "demo.DemoOps"))
        .contains(
            """
               * @deprecated use fresh for a&lt;b &amp; *&#47; $L
               */
              @Deprecated(since = "2", forRemoval = true)
            """);
  }

  @Test
  void callersAreWarned() {
    JavaFileObject caller =
        Sources.file(
            "demo.Caller",
            """
            class Caller { void call(DemoOps ops, Demo.Fresh fresh) {
              DemoSetters.setStaleN(
                  ops.stale(1), 2);
              ops.fresh(o -> o.hints(1));
              DemoSetters.setFreshHints(fresh, 1);
              DemoSetters.clearFreshHints(fresh);
              DemoTypes.box();
              DemoSetters.setPlainN(ops.plain(1), 2);
              DemoSetters.clearFreshMode(ops.fresh());
            } }""");
    Compilation compilation =
        Sources.compiler()
            .withOptions("-Xlint:deprecation")
            .compile(Sources.dialect(RETIRED), caller);
    assertThat(compilation).succeeded();
    assertThat(compilation.warnings().stream().map(warning -> warning.getLineNumber()).toList())
        .containsExactly(2L, 3L, 4L, 5L, 6L, 7L);
  }

  @Test
  void referenceSaysSo(@TempDir Path docs) throws IOException {
    assertThat(
            Sources.compiler()
                .withOptions("-Aopdef.docs=" + docs)
                .compile(Sources.dialect(RETIRED)))
        .succeeded();
    String ops = Files.readString(docs.resolve("demo/ops.md"));
    assertThat(ops).contains("<b>Deprecated since 2, for removal:</b> use `fresh` for");
    assertThat(ops).contains("A hint. <b>Deprecated:</b> nothing reads it");
    assertThat(Files.readString(docs.resolve("demo/enums.md")))
        .contains("Slow. <b>Deprecated.</b>");
    assertThat(Files.readString(docs.resolve("demo/types.md"))).contains("<b>Deprecated.</b>");
  }
}
