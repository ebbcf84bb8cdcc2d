package dev.opdef.benchmarks.jmh;

import dev.opdef.benchmarks.input.Input;
import dev.opdef.benchmarks.input.Shaders;
import dev.opdef.ir.Context;
import dev.opdef.ir.ParseOptions;
import dev.opdef.spirv.SpirvBinary;
import dev.opdef.spirv.SpirvModuleOp;
import org.openjdk.jmh.annotations.Benchmark;

/** Writing and reading SPIR-V, for each op. Both include the verifier. */
public class BinaryBenchmark extends PerOp {
  private final Context context = Context.withInstalledDialects();
  private final SpirvModuleOp module = parse(Shaders::arithmetic);
  private final byte[] binary = SpirvBinary.serialize(module);

  private SpirvModuleOp parse(Input input) {
    byte[] text = input.bytes(OPS);
    ParseOptions bare = ParseOptions.DEFAULT.withImplicitModule(false);
    return (SpirvModuleOp) context.parse("input", text, 0, text.length, bare);
  }

  /** Writes a binary. */
  @Benchmark
  public byte[] serialize() {
    return SpirvBinary.serialize(module);
  }

  /** Reads a binary. */
  @Benchmark
  public SpirvModuleOp deserialize() {
    return SpirvBinary.deserialize(context, "input", binary);
  }
}
