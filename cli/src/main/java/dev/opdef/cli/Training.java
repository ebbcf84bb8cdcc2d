package dev.opdef.cli;

import dev.opdef.cli.call.Streams;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.bytecode.Bytecode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/**
 * What {@code bin/opdef} runs once to fill its class-data archive: the common calls, and the
 * loading of every op. The archive then holds those classes, parsed and verified.
 */
public final class Training {
  private Training() {}

  /** Makes the calls. The last is on a file, and goes the whole way from {@link Main#main}. */
  public static void main(String[] arguments) throws IOException {
    run(System.err);
    Path file = Files.createTempFile("opdef-training", ".mlir");
    file.toFile().deleteOnExit();
    Files.write(file, sample("model.mlir"));
    String name = file.toString();
    Main.main(new String[] {"opt", "--split-input-file", "--verify-diagnostics", name, "-o", name});
  }

  /** Makes the calls, and reports what is wrong with the samples. */
  static void run(PrintStream err) throws IOException {
    byte[] model = sample("model.mlir");
    String opt = "opt --split-input-file --verify-diagnostics ";
    call(model, err, opt + "--mlir-print-op-generic");
    call(model, err, opt + "--tosa-attach-target=profiles=pro_int,pro_fp --tosa-validate");
    call(model, err, opt + "--tosa-infer-shapes");
    call(sample("shader.mlir"), err, "translate --no-implicit-module --test-spirv-roundtrip");

    Context context = Context.withInstalledDialects();
    byte[] shader = sample("shader.mlir");
    Operation module = context.parse("shader", shader, 0, shader.length, ParseOptions.DEFAULT);
    call(Bytecode.LATEST.bytes(module), err, "opt --emit-bytecode");

    call(new byte[0], err, "explain func.call");

    context.ops();
    context.types();
    context.attributes();
  }

  private static void call(byte[] input, PrintStream err, String arguments) {
    Streams streams =
        new Streams(new ByteArrayInputStream(input), OutputStream.nullOutputStream(), err);
    Main.run(List.of(arguments.split(" ")), streams);
  }

  private static byte[] sample(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(Training.class.getResourceAsStream(name), name)) {
      return in.readAllBytes();
    }
  }
}
