package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.cli.call.Streams;
import dev.opdef.ir.Context;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.Operation;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.bytecode.Bytecode;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.spi.DialectProvider;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands and the API on bytecode of our own. */
class BytecodeCommandTest {
  static final Path SAMPLE = Path.of("src/test/resources/bytecode/sample.mlir");
  static final String ANY = "--allow-unregistered-dialect";

  private static final Context CONTEXT = Context.withInstalledDialects();
  private static final ParseOptions LENIENT = ParseOptions.DEFAULT.withUnregistered(true);
  private static final String UNKNOWN_OP = "\"other.op\"() <{size = 1}> {note} : () -> ()";

  @TempDir Path folder;

  private static String text(Path file) {
    Call call = Call.of("opt", ANY, "--mlir-print-debuginfo", "--mlir-print-op-generic", file);
    assertThat(call.err()).isEmpty();
    return call.out();
  }

  private Path bytecodeOf(String text) {
    Path file = folder.resolve("input.mlirbc");
    assertThat(Call.withInput(text, "opt", ANY, "--emit-bytecode", "-o", file).err()).isEmpty();
    return file;
  }

  private static Operation read(byte[] file) {
    return CONTEXT.parse("file", file, 0, file.length, LENIENT);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6})
  void eachVersionKeepsEverything(int version) throws IOException {
    Call.of(
        "opt",
        ANY,
        "--emit-bytecode",
        "--emit-bytecode-version=" + version,
        SAMPLE,
        "--output-dir",
        folder);
    Path written = folder.resolve("sample.mlirbc");

    assertThat(Files.readAllBytes(written)[4]).isEqualTo(2 * version + 1);
    assertThat(text(written)).isEqualTo(text(SAMPLE));
  }

  @Test
  void whatAReleaseHasWrittenStillOpens() {
    assertThat(text(SAMPLE.resolveSibling("sample-0.2.0.mlirbc"))).isEqualTo(text(SAMPLE));
  }

  @Test
  void whatMlirHasWrittenOpens() {
    assertThat(text(SAMPLE.resolveSibling("sample-mlir22.mlirbc"))).isEqualTo(text(SAMPLE));
  }

  @Test
  void theScaleOfABlockKeepsTheSignOfItsNan() {
    String type = "!quant.uniform<i8:f16:{0:1}, {0xFFF8000000000000}>";

    assertThat(text(bytecodeOf("func.func private @f(" + type + ")"))).contains(type);
  }

  @Test
  void aFileCanBeItsOwnOutput() {
    Path file = bytecodeOf("module @kept {}");

    assertThat(Call.of("opt", file, "--emit-bytecode", "-o", file).err()).isEmpty();
    assertThat(Call.of("opt", file, "--split-input-file").out()).startsWith("module @kept {");
  }

  @Test
  void otherCommandsKnowIt() throws IOException {
    Path function = bytecodeOf("func.func @main(%x: i32) -> i32 { return %x : i32 }");
    assertThat(Call.of("run", function, "--input=7").out()).isEqualTo("7 : i32\n");
    assertThat(Call.of("translate", "--deserialize-spirv", function).err())
        .contains("this is MLIR bytecode");

    Path shader = bytecodeOf(Files.readString(Path.of("../examples/slope.mlir")));
    assertThat(Call.of("translate", "--test-spirv-roundtrip", shader).out())
        .startsWith("spirv.module");
  }

  @Test
  void standardInputMayBeBytecode() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (InputStream in = Files.newInputStream(bytecodeOf("module @piped {}"))) {
      assertThat(Main.run(List.of("opt"), new Streams(in, out, System.err))).isEqualTo(0);
    }
    assertThat(out.toString(ISO_8859_1)).startsWith("module @piped {");
  }

  @ParameterizedTest
  @CsvSource({
    "--emit-bytecode-version=5, needs --emit-bytecode",
    "--emit-bytecode --emit-bytecode-version=7, has the versions 0 to 6",
    "--emit-bytecode --split-input-file, bytecode holds one module"
  })
  void aBadCall(String flags, String message) {
    Call call = Call.of((Object[]) ("opt " + flags).split(" ", -1));
    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err()).contains(message);
  }

  @Test
  void anUnknownOpNeedsItsFlag() throws IOException {
    Path file = folder.resolve("unknown.mlirbc");
    Bytecode.LATEST.write(CONTEXT.parse(UNKNOWN_OP, LENIENT), file);

    assertThat(Call.of("opt", file).err()).contains("the op 'other.op' is unregistered");
    assertThat(Call.of("opt", ANY, file).out()).contains("() <{size = 1 : i64}> {note}");
  }

  @Test
  void propertiesThatMlirMayMisreadGetOneWarning() {
    String ops = (UNKNOWN_OP + "\n").repeat(2);
    Call latest = Call.withInput(ops, "opt", ANY, "--emit-bytecode");
    Call named = Call.withInput(ops, "opt", ANY, "--emit-bytecode", "--emit-bytecode-version=4");

    assertThat(latest.status()).isEqualTo(0);
    assertThat(latest.err()).startsWith("<stdin>:1:1: warning: 'other.op' is unregistered");
    assertThat(latest.err()).doesNotContain(":2:1");
    assertThat(named.err()).isEmpty();
  }

  @Test
  void anAttributeOfAnEarlierTosaIsRefusedByName() {
    Operation module =
        CONTEXT.parse(
            "func.func @f(%x: tensor<f32>) { %y = tosa.clamp %x {min_val = 0.0 : f32, max_val = 1.0 : f32} : (tensor<f32>) -> tensor<f32> return }");
    module.walk(
        op -> op.setAttribute(op.resultCount() == 1 ? "min_int" : "x.y", UnitAttribute.UNIT));

    assertThat(
            assertThrows(
                DiagnosticException.class, () -> read(Bytecode.ofVersion(4).bytes(module))))
        .hasMessageThat()
        .contains("'tosa.clamp' op attribute 'min_int' is from an earlier version");
  }

  @Test
  void anEarlierOpWhoseAttributesHaveNamesIsUpgraded() throws IOException {
    String earlier =
        """
        "tosa.div"(%x, %x) : (tensor<i32>, tensor<i32>) -> tensor<i32>
        "tosa.mul"(%x, %x) {shift = 3 : i8} : (tensor<i32>, tensor<i32>) -> tensor<i32>""";
    Context withoutTosa =
        Context.of(
            ServiceLoader.load(DialectProvider.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(provider -> provider.getClass().getName().startsWith("dev.opdef.core."))
                .toArray(DialectProvider[]::new));
    Path file = folder.resolve("earlier.mlirbc");
    Bytecode.ofVersion(4)
        .write(
            withoutTosa.parse("func.func @f(%x: tensor<i32>) {" + earlier + "\nreturn }", LENIENT),
            file);

    assertThat(Call.of("opt", file).err()).containsMatch("'tosa.div'.*from an earlier version");
    assertThat(Call.of("upgrade", file).out()).containsMatch("(?s)tosa.intdiv.*dense<3>.*tosa.mul");
  }

  @Test
  void theOrderOfUsesIsKept() throws IOException {
    Operation module = CONTEXT.parse(SAMPLE, LENIENT);
    Random random = new Random(1);
    module.walk(
        op ->
            op.operands()
                .forEach(
                    value -> value.uses().get(random.nextInt(value.uses().size())).set(value)));

    assertThat(usesIn(module)).isNotEqualTo(usesIn(CONTEXT.parse(SAMPLE, LENIENT)));
    assertThat(usesIn(read(Bytecode.LATEST.bytes(module)))).isEqualTo(usesIn(module));
  }

  /** Describes the uses of each operand's value, in their order. */
  static List<String> usesIn(Operation module) {
    List<String> uses = new ArrayList<>();
    module.walk(
        op ->
            op.operands()
                .forEach(
                    value ->
                        value
                            .uses()
                            .forEach(use -> uses.add(use.user().location() + "#" + use.index()))));
    return uses;
  }

  @Test
  void anOpThatUsesAValueFromOutsideIsNotWritten() {
    ModuleOp module = CONTEXT.parse("func.func @f(%x: i1) -> i1 { return %x : i1 }");
    Operation function = module.body().firstOp().orElseThrow();
    Operation inner = function.regions().get(0).entry().firstOp().orElseThrow();

    assertThat(read(Bytecode.LATEST.bytes(function)).toString()).isEqualTo(module.toString());
    assertThat(assertThrows(DiagnosticException.class, () -> Bytecode.LATEST.bytes(inner)))
        .hasMessageThat()
        .contains("operand #0 is defined outside");
  }
}
