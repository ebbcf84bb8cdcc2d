package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.testing.compile.Compilation;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.bytecode.Bytecode;
import dev.opdef.ir.diagnostic.DiagnosticException;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What declarations give their ops, types and attributes in bytecode. */
class BytecodeTest {
  private static final ParseOptions LENIENT = ParseOptions.DEFAULT.withUnregistered(true);
  private static final PrintOptions GENERIC = PrintOptions.DEFAULT.withGeneric(true);

  private static final String FIRST_VERSION =
      """
      /** Doc. */ @Op(name = "pool") interface Pool extends Operation {
        @Attr long height();
        @Attr long width();
      }""";
  private static final String POOL = "\"demo.pool\"() <{height = 1 : i64, width = 2 : i64}>";

  @RegisterExtension static final Loaded COMPACT = new Loaded("features/compact.txt");
  @RegisterExtension static final Loaded PROPERTIES = new Loaded("features/properties.txt");

  @TempDir Path folder;

  private static Operation read(Context context, byte[] file) {
    return context.parse("file", file, 0, file.length, LENIENT);
  }

  /** Returns the bytecode of some ops as a string, after checking that it reads back. */
  private static String written(Loaded dialect, String ops) {
    Operation module = dialect.parse(ops);
    byte[] file = Bytecode.LATEST.bytes(module);
    assertThat(GENERIC.text(read(dialect.context(), file))).isEqualTo(GENERIC.text(module));
    return new String(file, ISO_8859_1);
  }

  private static String holding(String value) {
    return written(COMPACT, "\"other.op\"() {value = " + value + "} : () -> ()");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", ", note = [unit], limit = -1"})
  void eachKindOfParameterHasAField(String optional) {
    String fields = "element = f32, sealed = true, count = -3, offsets = [-1, 2], weight = 0.5";
    assertThat(holding("!demo.crate<" + fields + ", label = \"x\", side = right" + optional + ">"))
        .doesNotContain("crate");
  }

  @Test
  void theFieldsFollowTheCodeInTheOrderGiven() {
    assertThat(holding("#demo.span<20, 30>")).contains("\3=)");
  }

  @Test
  void whatTheFieldsCannotHoldStandsAsText() {
    assertThat(holding("#demo.span<20, 30, 2>")).contains("#demo.span<20, 30, 2>");
    assertThat(holding("!demo.grid<*xf32>")).contains("!demo.grid<*xf32>");
    assertThat(holding("!demo.grid<2x?xf32>")).doesNotContain("grid");
  }

  @Test
  void aDecodedValueIsVerified() {
    String negative = "\3=\0" + "\u00ff".repeat(Long.BYTES);
    String file = holding("#demo.span<9223372036854775807, 30>");
    byte[] edited =
        file.replace(negative.substring(0, 10) + "\u007f", negative).getBytes(ISO_8859_1);

    assertThat(assertThrows(DiagnosticException.class, () -> read(COMPACT.context(), edited)))
        .hasMessageThat()
        .containsMatch("at offset \\d+, in the attribute and type section: .*low");
  }

  @Test
  void aTextSharesTheFilesDistinctAttributesAndResources() {
    String text =
        """
        "other.op"() {a = #demo.box<distinct[0]<>>, b = [distinct[0]<>, distinct[1]<>],
                      c = #demo.box<dense_resource<w> : tensor<1xi8>>} : () -> ()
        {-# dialect_resources: {builtin: {w: "0x010000002A"}} #-}""";
    Operation module = COMPACT.context().parse(text, LENIENT);

    assertThat(GENERIC.text(read(COMPACT.context(), Bytecode.LATEST.bytes(module))))
        .isEqualTo(GENERIC.text(module));
  }

  @Test
  void nativePropertiesAreFields() {
    written(PROPERTIES, "demo.load %arg0");
    written(PROPERTIES, "demo.load volatile %arg0 atomic monotonic align = 4");
    written(PROPERTIES, "demo.add nuw|nsw %arg0 overflow<nsw>");
    assertThat(written(PROPERTIES, "demo.bare unit, -7, [1, -2], \"x\""))
        .contains("demo.bare flag=unit limit=number? sizes=[number] label=string");
  }

  @Test
  void anEarlyVersionRefusesANativePropertyThatItWouldLose() {
    Bytecode early = Bytecode.ofVersion(4);
    Operation plain = PROPERTIES.parse("demo.load %arg0");
    assertThat(GENERIC.text(read(PROPERTIES.context(), early.bytes(plain))))
        .isEqualTo(GENERIC.text(plain));

    Operation flagged = PROPERTIES.parse("demo.load volatile %arg0");
    assertThat(assertThrows(DiagnosticException.class, () -> early.bytes(flagged)))
        .hasMessageThat()
        .contains("'demo.load' op has the native property 'shaky', which needs version 5");
  }

  /** Writes the op with its first declaration, and reads it with another. */
  private String readWith(String members, String producer) throws IOException {
    byte[] file;
    try (URLClassLoader first = compiled(FIRST_VERSION, "first")) {
      file = Bytecode.LATEST.bytes(Context.withDialects(first).parse(POOL + " : () -> ()"));
    }
    file = new String(file, ISO_8859_1).replaceFirst("opdef", producer).getBytes(ISO_8859_1);
    String declaration =
        "/** Doc. */ @Op(name = \"pool\") interface Pool extends Operation {" + members + "}";
    try (URLClassLoader later = compiled(declaration, "later")) {
      return GENERIC.text(read(Context.withDialects(later), file));
    } catch (DiagnosticException e) {
      return e.diagnostics().get(0).message();
    }
  }

  private URLClassLoader compiled(String declarations, String name) throws IOException {
    Compilation compilation = Sources.compiler().compile(Sources.dialect(declarations));
    assertThat(compilation).succeeded();
    return Sources.loader(Sources.save(compilation, Files.createDirectory(folder.resolve(name))));
  }

  @Test
  void ourOwnFileSurvivesAGainedAttributeAndANewName() throws IOException {
    String members =
        "@Attr Optional<Long> depth(); @Attr long height(); @Attr(formerNames = \"width\") long breadth();";
    assertThat(readWith(members, "opdef")).contains("<{breadth = 2 : i64, height = 1 : i64}>");
  }

  @Test
  void ourOwnFileIsNotMisreadByALayoutOfTheSameShape() throws IOException {
    assertThat(readWith("@Attr long breadth(); @Attr long height();", "opdef"))
        .containsMatch("for 'demo.pool' are not today's \\(breadth height\\): there is no 'width'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @Attr long height();                                       | bytes are left over
          @Attr long a(); @Attr long height(); @Attr long width();   | ends too early
          @Attr long height(); @Attr String width();                 | cannot be this IntegerAttribute
          @Operand List<Value<?>> inputs();                          | (none)
          """)
  void anotherProducersChangedOpIsRefusedByName(String members, String reason) throws IOException {
    String message = readWith(members, "MLIR9");
    assertThat(message)
        .contains("the properties that 'MLIR9' wrote for 'demo.pool' are not today's");
    assertThat(message).contains(reason);
  }

  @Test
  void ourOwnFileOpensWithoutItsDialect() throws IOException {
    try (URLClassLoader first = compiled(FIRST_VERSION, "first")) {
      byte[] file = Bytecode.LATEST.bytes(Context.withDialects(first).parse(POOL + " : () -> ()"));
      assertThat(GENERIC.text(read(Context.withInstalledDialects(), file))).contains(POOL);
    }
  }
}
