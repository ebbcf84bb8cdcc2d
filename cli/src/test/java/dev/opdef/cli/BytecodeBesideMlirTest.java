package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.opdef.cli.BytecodeCommandTest.ANY;
import static dev.opdef.cli.BytecodeCommandTest.SAMPLE;

import dev.opdef.cli.robustness.Seeds;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.Value;
import dev.opdef.ir.bytecode.Bytecode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bytecode goes both ways between opdef and {@code mlir-opt}. */
@Tag("native")
class BytecodeBesideMlirTest {
  private static final String INCLUDE = "/usr/lib/llvm-22/include";
  private static final String WHOLE = "--mlir-print-debuginfo";
  private static final String GENERIC = "--mlir-print-op-generic";

  /** Optional attributes, segment sizes, native properties and compact attributes. */
  private static final String IMPORTED =
      """
      llvm.func @callee(i32) -> i32
      llvm.func @f(%x: i32, %base: !llvm.ptr, %flag: i1) attributes {test.range = #llvm.di_subrange<count = 4>} {
        %sum = llvm.add %x, %x overflow<nsw> : i32
        %at = llvm.getelementptr inbounds %base[%sum] : (!llvm.ptr, i32) -> !llvm.ptr, i32
        %old = llvm.load volatile %at {alignment = 4} : !llvm.ptr -> i32
        %new = llvm.call @callee(%old) : (i32) -> i32
        llvm.cond_br %flag weights([1, 2]), ^done(%new : i32), ^done(%old : i32)
      ^done(%result: i32):
        llvm.return
      }""";

  @TempDir Path folder;

  private static String mlirOpt(Object... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of("mlir-opt", ANY));
    Arrays.stream(arguments).map(Object::toString).forEach(command::add);
    Call call = Call.finish(new ProcessBuilder(command).start());
    assertThat(call.err()).isEmpty();
    return call.out();
  }

  private static void opdef(Stream<Object> flags, Object... arguments) {
    Object[] all =
        Stream.of(Stream.of("opt", ANY), flags, Stream.of(arguments))
            .flatMap(each -> each)
            .toArray();
    assertThat(Call.of(all).err()).isEmpty();
  }

  private void assertGoesBothWays(Path source, int version, Object... flags) throws Exception {
    String wanted = mlirOpt(WHOLE, GENERIC, source);
    Path generic = Files.writeString(folder.resolve("generic.mlir"), wanted);
    Path theirs = folder.resolve("theirs.mlirbc");
    Path ours = folder.resolve("ours.mlirbc");
    Path read = folder.resolve("read.mlir");
    String inVersion = "--emit-bytecode-version=" + version;

    mlirOpt("--emit-bytecode", inVersion, generic, "-o", theirs);
    opdef(Stream.of(flags), WHOLE, GENERIC, theirs, "-o", read);
    opdef(Stream.of(flags), "--emit-bytecode", inVersion, generic, "-o", ours);

    assertThat(mlirOpt(WHOLE, GENERIC, read)).isEqualTo(wanted);
    assertThat(mlirOpt(WHOLE, GENERIC, ours)).isEqualTo(wanted);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6})
  void theSample(int version) throws Exception {
    assertGoesBothWays(SAMPLE, version);
  }

  @Test
  void theExampleOfEachOpThatMlirHas() throws Exception {
    List<String> known = examples(/* known= */ true);

    assertThat(known.size()).isGreaterThan(400);
    assertGoesBothWays(Files.writeString(folder.resolve("known.mlir"), String.join("", known)), 6);
  }

  /** An op that fails here needs {@code @BytecodeLayout({})}. */
  @Test
  void mlirKeepsTheAttributesOfEachOpThatItLacks() throws Exception {
    List<String> unknown = examples(/* known= */ false);
    Path source = Files.writeString(folder.resolve("unknown.mlir"), String.join("", unknown));
    Path ours = folder.resolve("ours.mlirbc");
    opdef(Stream.of(), "--emit-bytecode", source, "-o", ours);
    Path read = Files.writeString(folder.resolve("read.mlir"), mlirOpt(GENERIC, ours));

    assertThat(unknown.size()).isGreaterThan(100);
    assertThat(Call.of("opt", GENERIC, read)).isEqualTo(Call.of("opt", GENERIC, source));
  }

  /** Returns the examples that MLIR accepts, and whose ops it all knows or else does not. */
  private List<String> examples(boolean known) throws Exception {
    // MLIR drops the attributes that only opdef's ops have.
    String examples =
        Seeds.all().texts().stream()
            .filter(text -> text.startsWith("\""))
            .filter(
                Pattern.compile("(available|visible)_scope|loop_parameters").asPredicate().negate())
            .collect(Collectors.joining("// -----\n"));
    Path all = Files.writeString(folder.resolve("all.mlir"), examples);
    List<String> generic = chunksAsMlirPrintsThem(all, GENERIC);
    List<String> custom = chunksAsMlirPrintsThem(all, "--mlir-print-assume-verified");
    // MLIR takes any name in spirv, and prints one that it lacks in quotes.
    return IntStream.range(0, generic.size())
        .filter(i -> custom.get(i).contains("\"spirv.") != known && !generic.get(i).isBlank())
        .mapToObj(generic::get)
        .toList();
  }

  /** A chunk that MLIR refuses is blank. */
  private static List<String> chunksAsMlirPrintsThem(Path file, String flag) throws Exception {
    Process mlir =
        new ProcessBuilder(
                "mlir-opt", "--split-input-file", "--mlir-print-local-scope", flag, file.toString())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    return List.of(Call.finish(mlir).out().split("// -----\n", -1));
  }

  @Test
  void anImportedDialect() throws Exception {
    Path sources = folder.resolve("sources");
    String tables = INCLUDE + "/mlir/Dialect/LLVMIR/LLVM";
    Call imported =
        Call.of(
            "import",
            "-I",
            INCLUDE,
            tables + "Ops.td",
            tables + "DialectBytecode.td",
            "--output-dir",
            sources);
    assertWithMessage(imported.err()).that(imported.status()).isEqualTo(0);

    assertGoesBothWays(
        Files.writeString(folder.resolve("llvm.mlir"), IMPORTED), 6, "--dialect-path", sources);

    assertThat(Call.of("opt", ANY, folder.resolve("theirs.mlirbc")).err())
        .containsMatch(
            "the dialect 'llvm' is not loaded|'llvm.func' cannot be read without its definition");
  }

  @Test
  void theOrderOfUses() throws Exception {
    Context context = Context.withInstalledDialects();
    ParseOptions lenient = ParseOptions.DEFAULT.withUnregistered(true);
    Path file = folder.resolve("shuffled.mlirbc");
    for (int uses : List.of(3, 12)) {
      Operation module =
          context.parse(
              "%x = \"a.b\"() : () -> i1\n" + "\"a.c\"(%x) : (i1) -> ()\n".repeat(uses), lenient);
      Value<?> value = module.regions().get(0).entry().firstOp().orElseThrow().result(0);
      // Of many uses only the last three change places, which MLIR writes in pairs.
      value.uses().get(uses - 3).set(value);
      Bytecode.LATEST.write(module, file);

      mlirOpt("--emit-bytecode", file, "-o", folder.resolve("again.mlirbc"));

      assertThat(BytecodeCommandTest.usesIn(context.parse(folder.resolve("again.mlirbc"), lenient)))
          .isEqualTo(BytecodeCommandTest.usesIn(module));
    }
  }
}
