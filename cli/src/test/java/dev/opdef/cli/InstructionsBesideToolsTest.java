package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.Opcode;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.internal.binary.write.ModuleWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the examples of the core and GLSL instructions against MLIR and SPIRV-Tools. */
@Tag("native")
final class InstructionsBesideToolsTest {
  private static final Context CONTEXT = Context.withInstalledDialects();
  private static final String MARKER = "// -----\n";
  private static final Pattern NOT_IN_MLIR =
      Pattern.compile(
          "TileImage|!spirv\\.(sampler|acc|untyped|nv\\.|hit_|ray_|(device_)?event|named|coopvector|pipe|queue|reserve_id)");
  private static final List<OpDefinition> INSTRUCTIONS =
      CONTEXT.ops().stream()
          .filter(
              op ->
                  op.javaType()
                      .getPackageName()
                      .matches("dev\\.opdef\\.(glsl|spirv\\.instruction)"))
          .filter(op -> op.opcode().isPresent())
          .filter(op -> !op.examples().get(0).startsWith("spirv.func"))
          .toList();

  @TempDir Path folder;

  /** An op's first example keeps to MLIR's syntax. Later ones may show what only opdef reads. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void mlirPrintsWhatWePrint(boolean generic) throws Exception {
    List<String> programs =
        INSTRUCTIONS.stream()
            .map(op -> "func.func @f" + function(op.examples().get(0), "", "return"))
            .toList();
    Path file = Files.writeString(folder.resolve("examples.mlir"), String.join(MARKER, programs));
    String[] printed =
        run("mlir-opt", "--split-input-file", "--mlir-print-op-generic=" + generic, file.toString())
            .split(MARKER, -1);
    String errors = Files.readString(folder.resolve("errors"));

    int compared = 0;
    for (int i = 0; i < programs.size(); i++) {
      String name = INSTRUCTIONS.get(i).name();
      boolean unknown = errors.contains("custom op '" + name + "' is unknown");
      boolean lacksType = NOT_IN_MLIR.matcher(programs.get(i)).find();
      // MLIR prints this op without the storage class, and then cannot read it.
      boolean misprinted = !generic && name.equals("spirv.INTEL.SubgroupBlockWrite");
      if (!unknown && !lacksType && !misprinted) {
        String ours =
            PrintOptions.DEFAULT.withGeneric(generic).text(CONTEXT.parse(programs.get(i)));
        assertWithMessage(name).that(ours.strip()).isEqualTo(printed[i].strip());
        compared++;
      }
    }
    assertThat(compared).isAtLeast(230);
  }

  /** The disassembler knows each instruction's operands from the grammar, and refuses others. */
  @Test
  void theDisassemblerShowsOurNames() throws Exception {
    StringBuilder text =
        new StringBuilder("spirv.module Physical64 OpenCL requires #spirv.vce<v1.6, [], []> {\n");
    for (int i = 0; i < INSTRUCTIONS.size(); i++) {
      text.append("spirv.func @f")
          .append(i)
          .append(function(INSTRUCTIONS.get(i).examples().get(0), "\"None\"", "spirv.Return"));
    }
    SpirvModuleOp module = CONTEXT.parse(text + "}").body().operations(SpirvModuleOp.class).get(0);
    // No triple suits all instructions at once, so what it lacks is passed over.
    Path binary =
        Files.write(folder.resolve("examples.spv"), ModuleWriter.write(module, findings -> {}));

    String[] functions = run("spirv-dis", binary.toString()).split("OpFunctionEnd", -1);

    assertThat(Files.readString(folder.resolve("errors"))).isEmpty();
    for (int i = 0; i < INSTRUCTIONS.size(); i++) {
      Opcode opcode = INSTRUCTIONS.get(i).opcode().orElseThrow();
      String name =
          opcode.instructionSet().isEmpty()
              ? CoreOpcode.of(opcode.number()).orElseThrow().spelling()
              : INSTRUCTIONS.get(i).name().substring("spirv.GL.".length());
      assertThat(functions[i]).containsMatch("\\b" + name + "\\b");
    }
  }

  /** Returns a function's arguments and body, for an example and its free values. */
  private static String function(String example, String control, String terminator) {
    Operation fragment =
        CONTEXT.parse(example, ParseOptions.DEFAULT.withFreeValues(true).withVerification(false));
    List<String> lines = PrintOptions.DEFAULT.assumingVerified().text(fragment).lines().toList();
    List<Type> types = fragment.regions().get(0).entry().argumentTypes();
    String arguments =
        IntStream.range(0, types.size())
            .mapToObj(i -> "%arg" + i + ": " + types.get(i))
            .collect(Collectors.joining(", "));
    String body =
        lines.stream().filter(line -> line.startsWith("  ")).collect(Collectors.joining("\n"));
    return "(" + arguments + ") " + control + " {\n" + body + "\n" + terminator + "\n}\n";
  }

  private String run(String... command) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(command).redirectError(folder.resolve("errors").toFile()).start();
    String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    process.waitFor();
    return out;
  }
}
