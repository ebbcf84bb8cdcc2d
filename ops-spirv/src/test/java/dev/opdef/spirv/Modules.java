package dev.opdef.spirv;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.Context;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.spirv.enums.CoreOpcode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Takes test modules through text and binary. */
final class Modules {
  static final Context CONTEXT = Context.withInstalledDialects();

  private Modules() {}

  /** Returns the text of a module with some capabilities beside Shader and Linkage. */
  static String module(String capabilities, String body) {
    return "spirv.module Logical GLSL450 requires #spirv.vce<v1.6, [Shader, Linkage%s], []> {\n%s}\n"
        .formatted(capabilities.isEmpty() ? "" : ", " + capabilities, body.indent(2));
  }

  static SpirvModuleOp parse(String text) {
    return (SpirvModuleOp) CONTEXT.parse(text, ParseOptions.DEFAULT.withImplicitModule(false));
  }

  static byte[] write(String text) {
    return SpirvBinary.serialize(parse(text));
  }

  /** Writes a module under the least triple. */
  static byte[] writeLeast(String text) {
    SpirvModuleOp module = parse(text);
    SpirvModules.updateVce(module);
    return SpirvBinary.serialize(module);
  }

  /** Returns the warnings with which a module is written. */
  static List<String> warnings(String text) {
    List<String> found = new ArrayList<>();
    SpirvBinary.serialize(parse(text), warning -> found.add(warning.message()));
    return found;
  }

  static SpirvModuleOp read(byte[] binary) {
    return SpirvBinary.deserialize(CONTEXT, "a.spv", binary);
  }

  static String throughBinary(String text) {
    return read(write(text)).toString();
  }

  /** Returns the first message with which text is refused, by the parser or by the writer. */
  static String refusal(String text) {
    return assertThrows(DiagnosticException.class, () -> write(text))
        .diagnostics()
        .get(0)
        .headline();
  }

  static String refusal(byte[] binary) {
    return assertThrows(DiagnosticException.class, () -> read(binary))
        .diagnostics()
        .get(0)
        .headline();
  }

  /** Returns the operand words of each instruction that has an opcode. */
  static List<List<Integer>> instructions(byte[] binary, CoreOpcode opcode) {
    int[] words = new int[binary.length / 4];
    ByteBuffer.wrap(binary).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words);
    List<List<Integer>> found = new ArrayList<>();
    for (int i = 5; i < words.length; i += words[i] >>> 16) {
      if ((words[i] & 0xFFFF) == opcode.number()) {
        found.add(Arrays.stream(words, i + 1, i + (words[i] >>> 16)).boxed().toList());
      }
    }
    return found;
  }

  /** Has {@code spirv-val} check a binary, in a folder for its file. */
  static void requireValid(byte[] binary, Path folder) throws IOException, InterruptedException {
    Path file = Files.write(folder.resolve("a.spv"), binary);
    Process check =
        new ProcessBuilder("spirv-val", file.toString()).redirectErrorStream(true).start();
    assertThat(new String(check.getInputStream().readAllBytes(), StandardCharsets.UTF_8)).isEmpty();
    assertThat(check.waitFor()).isEqualTo(0);
  }

  /** Returns one of the sample modules beside the tests. */
  static String sample(String name) {
    try (InputStream in =
        Objects.requireNonNull(Modules.class.getResourceAsStream(name + ".mlir"))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<String> samples() {
    return List.of("flow", "data", "graph", "cooperative", "kernel");
  }
}
