package dev.opdef.benchmarks.jmh;

import dev.opdef.benchmarks.input.Input;
import dev.opdef.benchmarks.input.MixedModel;
import dev.opdef.benchmarks.input.Models;
import dev.opdef.benchmarks.input.Shaders;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.diagnostic.Diagnostic;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Reading, verifying and printing text, for each op. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls prepare.
public class TextBenchmark extends PerOp {
  /** The kinds of input. */
  public enum Kind {
    TOSA,
    MIXED,
    SPIRV
  }

  @Param public Kind kind;

  @Param({"false", "true"})
  public boolean generic;

  private final Context context = Context.withInstalledDialects();
  private PrintOptions printing;
  private byte[] text;
  private Operation module;

  /** Makes the input. */
  @Setup
  public void prepare() {
    Input input =
        switch (kind) {
          case TOSA -> Models::repeating;
          case MIXED -> MixedModel::write;
          case SPIRV -> Shaders::arithmetic;
        };
    printing = PrintOptions.DEFAULT.withGeneric(generic).assumingVerified();
    module = context.parse(new String(input.bytes(OPS), StandardCharsets.UTF_8));
    text = printing.text(module).getBytes(StandardCharsets.UTF_8);
  }

  /** Reads without verifying. */
  @Benchmark
  public Operation parse() {
    return context.parse(
        "input", text, 0, text.length, ParseOptions.DEFAULT.withVerification(false));
  }

  /** Verifies. */
  @Benchmark
  public List<Diagnostic> verify() {
    return module.verify();
  }

  /** Prints without verifying. */
  @Benchmark
  public void print() throws IOException {
    printing.print(module, OutputStream.nullOutputStream());
  }
}
