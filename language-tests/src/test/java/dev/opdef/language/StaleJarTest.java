package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.language.Project.Compiler;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A jar of heirs runs with a later version of the jar that holds their families. */
class StaleJarTest {
  /** Which jars hold facts. Those that 0.1.0 compiled do not. */
  enum Facts {
    BOTH,
    FAMILY_ONLY,
    NEITHER
  }

  private static final String BASE =
      """
      /** Signals. */ @Dialect(name = "sig") public interface Sig {
        /** Mode. */ @EnumDef(name = "mode") enum Mode { fast, exact }
        /** Narrow. */ @Constraint("narrow") @AnyOf({I8.class, I16.class}) @interface Narrow {}
        /** Hint. */ @Trait(value = "it is a hint", optional = true) @interface Hint {}
        interface Root extends Operation {}
        /** Filters. */ @Pure @Format("$in attr-dict `:` type($in) `to` type($out)")
        interface Filter extends Root {
          @Operand @Narrow Value<IntegerType> in();
          @Result Value<?> out();
          @Attr @Max(9) Optional<Long> gain();
          @Verify default void old(Diagnostics d) { d.require(gain().orElse(1L) != 0, "is mute"); }
          /*more*/
        }
        interface Sized extends Type { @Param int size(); /*sized*/ }
      }""";
  private static final String HEIRS =
      """
      public interface Ext {
        /** High. */ @Op(name = "high") interface High extends b.Sig.Filter { @Attr(name = "at") @Default("5") int corner(); }
        /** Wired. */ @Op(name = "wired", opcode = 7) interface Wired extends b.Sig.Filter {}
        /** Mixes. */ @Op(name = "mix") @Terminator interface Mix extends b.Sig.Root {
          @Operand List<Value<?>> some(); @Operand Optional<Value<?>> other(); @Body Region body();
          @Successor List<Block> exits();
        }
        /** Band. */ @TypeDef(name = "band") interface Band extends b.Sig.Sized {}
      }""";
  private static final String ROOT = "interface Root extends Operation {";

  @TempDir Path root;
  private final List<URLClassLoader> loaders = new ArrayList<>();

  private final List<String> filesRead = new ArrayList<>();

  @AfterEach
  void closeLoaders() throws IOException {
    for (URLClassLoader loader : loaders) {
      loader.close();
    }
  }

  private Context load(Facts facts, String before, String after) throws IOException {
    return load(Compiler.JAVAC, facts, before, after);
  }

  /** Returns a context with the heirs of the base, and a base in which a text is replaced. */
  private Context load(Compiler ofHeirs, Facts facts, String before, String after)
      throws IOException {
    assertThat(BASE).contains(before);
    Path first = new Project(root.resolve("1"), Compiler.JAVAC).with("b.Sig", BASE).build();
    Path second =
        new Project(root.resolve("2"), Compiler.JAVAC)
            .with("b.Sig", BASE.replace(before, after))
            .build();
    Project heirs = new Project(root.resolve("ext"), ofHeirs).with("e.Ext", HEIRS).against(first);
    if (facts != Facts.BOTH) {
      heirs.build();
      forgetFacts(heirs);
    }
    if (facts == Facts.NEITHER) {
      for (Path file : files(second, "Recorded.class")) {
        Files.delete(file);
      }
    }
    URL[] path = {second.toUri().toURL(), heirs.jar("ext.jar").toUri().toURL()};
    URLClassLoader loader =
        new URLClassLoader(path, getClass().getClassLoader()) {
          @Override
          public InputStream getResourceAsStream(String name) {
            filesRead.add(name);
            return super.getResourceAsStream(name);
          }
        };
    loaders.add(loader);
    return Context.withDialects(loader);
  }

  private void forgetFacts(Project heirs) throws IOException {
    for (Path file : files(root.resolve("ext/generated"), "Impl.java")) {
      heirs.withFile(
          "e/generated/" + file.getFileName(), Project.withoutFacts(Files.readString(file)));
    }
    heirs.against(heirs.classes()).processors();
  }

  private static List<Path> files(Path folder, String suffix) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(file -> file.toString().endsWith(suffix)).toList();
    }
  }

  private static Operation parse(Context context, String body) {
    Operation module = context.parse("func.func @f(%x: i8) {\n" + body + "\n}");
    List<Operation> found = new ArrayList<>();
    module.walk(Operation.class, found::add);
    return found.stream().filter(each -> each.operationName().startsWith("sig.")).findAny().get();
  }

  private static Operation high(Context context, String attributes) {
    return parse(context, "%0 = sig.high %x " + attributes + " : i8 to f32\nreturn");
  }

  private static String refusal(Context context, String attributes) {
    return assertThrows(DiagnosticException.class, () -> high(context, attributes)).getMessage();
  }

  private static Object get(Operation op, String accessor) throws ReflectiveOperationException {
    return op.definition().javaType().getMethod(accessor).invoke(op);
  }

  private void assertStale(Runnable load, String change) {
    String message = assertThrows(IllegalStateException.class, load::run).getMessage();
    assertThat(message).contains(change);
    assertThat(message).endsWith("; rebuild " + root.resolve("ext/ext.jar"));
  }

  @ParameterizedTest
  @CsvSource({"JAVAC,BOTH", "ECJ,BOTH", "JAVAC,FAMILY_ONLY", "JAVAC,NEITHER"})
  void otherWordsAreNoChange(Compiler compiler, Facts facts) throws IOException {
    Context context =
        load(
            compiler,
            facts,
            "/** Filters. */",
            "interface Unrelated {} /** Other words. */ @Group(\"g\")");
    assertThat(high(context, "").getClass().getName()).isEqualTo("e.generated.ExtHighImpl");
    assertThat(context.op("sig.wired")).isPresent();
    assertThat(context.parseType("!sig.band<1>").toString()).isEqualTo("!sig.band<1>");
    assertThat(filesRead.isEmpty()).isEqualTo(facts == Facts.BOTH);
  }

  @ParameterizedTest
  @EnumSource(Facts.class)
  void gainedVerifiersRunInTheirPhases(Facts facts) throws IOException {
    Context context =
        load(
            facts,
            "/*more*/",
            """
            default boolean from(long least) { return gain().orElse(1L) >= least; }
            @Verify default void symbolic(Symbols s, Diagnostics d) { d.require(s != null && !from(2), "third"); }
            @Verify(afterRegions = true) default void late(Diagnostics d) { d.require(!from(3), "second"); }
            @Verify default void early(Diagnostics d) { d.require(!from(4), "first"); }""");
    assertThat(high(context, "").verify()).isEmpty();
    assertThat(refusal(context, "{gain = 0}")).contains("'sig.high' op is mute");
    assertThat(refusal(context, "{gain = 4}")).contains("'sig.high' op first");
    assertThat(refusal(context, "{gain = 3}")).contains("'sig.high' op second");
    assertThat(refusal(context, "{gain = 2}")).contains("'sig.high' op third");
  }

  @ParameterizedTest
  @EnumSource(Facts.class)
  void aTypeRunsAGainedVerifier(Facts facts) throws IOException {
    Context context =
        load(
            facts,
            "/*sized*/",
            "@Verify default void some(Diagnostics d) { d.require(size() > 0, \"is empty\"); }");
    assertThat(context.parseType("!sig.band<1>").toString()).isEqualTo("!sig.band<1>");
    assertThat(assertThrows(DiagnosticException.class, () -> context.parseType("!sig.band<0>")))
        .hasMessageThat()
        .contains("is empty");
  }

  @ParameterizedTest
  @CsvSource({"JAVAC,BOTH", "ECJ,BOTH", "JAVAC,FAMILY_ONLY"})
  void gainedAttributesAreDeclaredOnes(Compiler compiler, Facts facts) throws Exception {
    Context context =
        load(
            compiler,
            facts,
            "/*more*/",
            """
            @Attr @Default("fast") Mode mode();
            @Attr @Default("2") @Min(1) long taps();
            @Attr @Default("0.5") float mix();
            @Attr @Default("1.5") double q();
            @Attr @Unit boolean mute();
            @Attr @SymbolUse Optional<String> peer();""");
    Operation plain = high(context, "");
    assertThat(get(plain, "mode").toString()).isEqualTo("fast");
    assertThat(List.of(get(plain, "taps"), get(plain, "mix"), get(plain, "q"), get(plain, "mute")))
        .isEqualTo(List.of(2L, 0.5f, 1.5, false));
    String attributes =
        "{at = 6 : i32, gain = 1 : i64, mode = #sig.mode<exact>, mute, peer = @f, taps = 3 : i64}";
    Operation full = high(context, attributes);
    assertThat(full.toString()).contains(attributes);
    assertThat(full.extraAttributes().isEmpty()).isTrue();
    assertThat(List.of(get(full, "in"), get(full, "out"), get(full, "corner"), get(full, "peer")))
        .isEqualTo(List.of(full.operand(0), full.result(0), 6, Optional.of("f")));
    assertThat(refusal(context, "{mode = 7}")).contains("attribute 'mode' failed to satisfy");
    assertThat(refusal(context, "{taps = 0}")).contains("minimum value is 1");
    assertThat(refusal(context, "{peer = @g}")).contains("'peer' names @g, which is not defined");
    assertStale(() -> context.op("sig.wired"), "gained 'mode', which changes its encoding");
  }

  @Test
  void aGainedFamilyMayBringAnAttributeToAnOpWithSegments() throws Exception {
    Context context =
        load(
            Facts.BOTH,
            ROOT,
            """
            interface Noted { @Attr @NotEncoded Optional<String> note(); }
            interface Root extends Operation, Noted {""");
    Operation mix =
        parse(
            context,
            "\"sig.mix\"(%x, %x) <{note = \"n\", operandSegmentSizes = array<i32: 2, 0>}> ({}) : (i8, i8) -> ()");
    assertThat(get(mix, "note")).isEqualTo(Optional.of("n"));
    assertThat(get(mix, "some")).isEqualTo(mix.operands());
    assertThat(get(mix, "other")).isEqualTo(Optional.empty());
    assertThat(get(mix, "body")).isSameInstanceAs(mix.regions().get(0));
    assertThat(get(mix, "exits")).isEqualTo(List.of());
    assertThat(context.op("sig.wired").orElseThrow().member("note")).isPresent();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          BOTH | /*more*/ | @Attr int need(); | b.Sig.Filter has gained need()
          BOTH | /*more*/ | @Operand Optional<Value<?>> side(); | b.Sig.Filter has gained side()
          BOTH | /*more*/ | @Attr Optional<Long> at(); | gained 'at', a name that is taken
          BOTH | /*more*/ | @Attr @Default("1") int corner(); | b.Sig.Filter has gained corner()
          BOTH | @Max(9) | @Max(8) | b.Sig.Filter has changed gain()
          BOTH | I16.class | I32.class | b.Sig.Filter has changed in()
          BOTH | `to` | `into` | b.Sig.Filter has changed @Format
          BOTH | @Pure | @Pure @Commutative | b.Sig.Filter has gained @Commutative
          BOTH | @Pure | '' | b.Sig.Filter has lost @Pure
          BOTH | @Verify | '' | b.Sig.Filter has lost old()
          FAMILY_ONLY | /*more*/ | @Attr int need(); | b.Sig.Filter has gained need()
          FAMILY_ONLY | @Pure | @Pure @Commutative | b.Sig.Filter has gained @Commutative
          FAMILY_ONLY | Value<IntegerType> | Value<?> | lost or changed in()
          FAMILY_ONLY | @Result Value<?> out(); | '' | lost or changed out()
          FAMILY_ONLY | void old( | void renamed( | a family has lost old()
          FAMILY_ONLY | /*more*/ | @ResultName default String hint() { return "h"; } | has gained hint()
          NEITHER | /*more*/ | @Attr Optional<Long> more(); | b.Sig.Filter has gained more()
          """)
  void anyOtherChangeNamesTheJar(Facts facts, String before, String after, String change)
      throws IOException {
    Context context = load(facts, before, after);
    assertStale(() -> high(context, ""), change);
    assertStale(() -> context.op("sig.high"), change);
    assertThat(context.op("sig.mix")).isPresent();
  }

  @ParameterizedTest
  @EnumSource(Facts.class)
  void heirsDoWithoutAnOptionalTrait(Facts facts) throws IOException {
    assertThat(load(facts, "@Pure", "@Pure @Hint").op("sig.high")).isPresent();
  }

  @Test
  void membersKeepTheirOrder() throws IOException {
    String in = "@Operand @Narrow Value<IntegerType> in();";
    String out = "@Result Value<?> out();";
    Context context = load(Facts.BOTH, in + "\n    " + out, out + in);
    assertStale(() -> context.op("sig.high"), "has changed the order of its members");
  }

  @ParameterizedTest
  @EnumSource(Facts.class)
  void aTypeGainsNoParameter(Facts facts) throws IOException {
    Context context = load(facts, "/*sized*/", "@Param Optional<Long> step();");
    assertStale(context::types, "b.Sig.Sized has gained step()");
  }
}
