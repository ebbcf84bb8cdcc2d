package dev.opdef.cli.robustness;

import dev.opdef.core.ExampleCheck;
import dev.opdef.core.ExampleChecker;
import dev.opdef.ir.Builder;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.Operation;
import dev.opdef.ir.bytecode.Bytecode;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.spirv.SpirvBinary;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.SpirvModules;
import dev.opdef.spirv.SpirvOps;
import dev.opdef.spirv.enums.AddressingModel;
import dev.opdef.spirv.enums.MemoryModel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Valid inputs to start from: the example of every op, as a whole program, and some larger samples,
 * which are found from the folder {@code cli}.
 *
 * @param texts each program in the custom and in the generic form
 * @param binaries the binary of each that has one
 */
public record Seeds(List<String> texts, List<byte[]> binaries) {
  private static final List<Path> SAMPLE_FOLDERS =
      List.of(Path.of("../examples"), Path.of("../ops-spirv/src/test/resources/dev/opdef/spirv"));

  private static final Path BYTECODE = Path.of("src/test/resources/bytecode");

  /** Returns the seeds of all installed dialects. */
  public static Seeds all() {
    return Holder.ALL;
  }

  /**
   * Returns one program in {@code stride} as bytecode, and then a sample of all kinds of entry: as
   * MLIR wrote it, in each version, and op by op.
   */
  public List<byte[]> bytecodes(int stride) throws IOException {
    List<byte[]> files = new ArrayList<>();
    for (int i = 0; i < texts.size(); i += 2 * stride) {
      files.add(Bytecode.LATEST.bytes(Laws.parse(texts.get(i))));
    }
    files.add(Files.readAllBytes(BYTECODE.resolve("sample-mlir22.mlirbc")));
    ModuleOp sample = (ModuleOp) Laws.parse(Files.readAllBytes(BYTECODE.resolve("sample.mlir")));
    for (int version = 0; version <= 6; version++) {
      files.add(Bytecode.ofVersion(version).bytes(sample));
    }
    sample.body().operations().forEach(op -> files.add(Bytecode.LATEST.bytes(op)));
    return files;
  }

  private static final class Holder {
    static final Seeds ALL = collect();
  }

  private static Seeds collect() {
    Seeds seeds = new Seeds(new ArrayList<>(), new ArrayList<>());
    ExampleCheck collector = (context, op, program) -> seeds.add(program);
    ExampleChecker.Report report =
        ExampleChecker.withChecks(Laws.CONTEXT, List.of(collector)).checkWithoutRules(List.of());
    if (!report.failures().isEmpty()) {
      throw new AssertionError(report.failures());
    }
    SAMPLE_FOLDERS.forEach(seeds::addSamples);
    return seeds;
  }

  private void addSamples(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".mlir")).sorted().toList()) {
        add(Laws.CONTEXT.parse(file));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void add(ModuleOp example) {
    Operation program = serializable(example).orElse(example);
    texts.add(Laws.CUSTOM.text(program));
    texts.add(Laws.GENERIC.text(program));
  }

  /** Returns the example in a module that declares what it needs, if that has a binary. */
  private Optional<Operation> serializable(ModuleOp example) {
    Operation first = example.body().operations().stream().findFirst().orElse(example);
    try {
      SpirvModuleOp module =
          first instanceof SpirvModuleOp
              ? (SpirvModuleOp) first.copy()
              : moduleOf(((ModuleOp) example.copy()).body().operations());
      SpirvModules.updateVce(module);
      binaries.add(SpirvBinary.serialize(module));
      return Optional.of(module);
    } catch (DiagnosticException notSpirv) {
      return Optional.empty();
    }
  }

  private static SpirvModuleOp moduleOf(List<Operation> contents) {
    List<Operation> ops = List.copyOf(contents);
    ops.forEach(Operation::detach);
    return new SpirvOps(Builder.detached())
        .module(AddressingModel.PHYSICAL64, MemoryModel.OPEN_CL, body -> ops.forEach(body::insert));
  }
}
