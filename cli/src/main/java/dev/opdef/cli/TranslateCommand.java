package dev.opdef.cli;

import dev.opdef.cli.batch.Batch;
import dev.opdef.cli.batch.Chunk;
import dev.opdef.cli.batch.TextOptions;
import dev.opdef.cli.call.Command;
import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.call.Options;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.location.Location;
import dev.opdef.spirv.SpirvBinary;
import dev.opdef.spirv.SpirvModuleOp;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** {@code opdef translate}: the SPIR-V translations of {@code mlir-translate}. */
final class TranslateCommand implements Command {
  @Override
  public String name() {
    return "translate";
  }

  @Override
  public String summary() {
    return "Write or read SPIR-V binaries.";
  }

  @Override
  public Action declare(Options options) {
    BooleanSupplier serialize =
        options.flag("serialize-spirv", "Turn a spirv.module into a binary.");
    BooleanSupplier deserialize = options.flag("deserialize-spirv", "Turn a binary into text.");
    BooleanSupplier roundTrip =
        options.flag(
            "test-spirv-roundtrip", "Turn a spirv.module into a binary, and that into text.");
    BooleanSupplier strip =
        options.flag(
            "strip-names",
            "Take debug names and source out of the binary. Alone, it gives a binary.");
    Batch batch = new Batch(options, "");
    TextOptions text = batch.text();
    return streams -> {
      long chosen =
          Stream.of(serialize, deserialize, roundTrip)
              .filter(BooleanSupplier::getAsBoolean)
              .count();
      if (chosen > 1 || (chosen == 0 && !strip.getAsBoolean())) {
        throw CommandException.badCall(
            "give one of --serialize-spirv, --deserialize-spirv and --test-spirv-roundtrip");
      }
      boolean fromText = serialize.getAsBoolean() || roundTrip.getAsBoolean();
      boolean toText = deserialize.getAsBoolean() || roundTrip.getAsBoolean();
      if (!fromText && batch.splits()) {
        throw CommandException.badCall("--split-input-file cannot cut a binary");
      }
      return batch.run(
          streams,
          toText ? ".mlir" : ".spv",
          (chunk, remarks, out) -> {
            String name = chunk.source().name();
            if (!fromText && chunk.source().isBytecode()) {
              throw new DiagnosticException(
                  Diagnostic.error(
                      Location.file(name, 0, 0),
                      "this is MLIR bytecode, and no SPIR-V binary; read it with 'opdef opt'"));
            }
            byte[] binary =
                fromText
                    ? SpirvBinary.serialize(parseModule(chunk), remarks)
                    : chunk.source().bytes();
            if (strip.getAsBoolean()) {
              binary = SpirvBinary.stripNames(name, binary);
            }
            if (toText) {
              text.printing()
                  .print(SpirvBinary.deserialize(batch.context(), name, binary, remarks), out);
            } else {
              out.write(binary);
            }
          });
    };
  }

  /** The module comes back unverified, since the serializer verifies it. */
  static SpirvModuleOp parseModule(Chunk chunk) {
    Operation top = chunk.parse();
    if (top instanceof SpirvModuleOp module) {
      return module;
    }
    List<SpirvModuleOp> found = new ArrayList<>();
    if (top instanceof ModuleOp outer) {
      gatherModules(outer, found);
    }
    if (found.size() == 1) {
      return found.get(0);
    }
    List<Diagnostic> errors = top.verify();
    if (!errors.isEmpty()) {
      throw new DiagnosticException(errors);
    }
    Operation stray = top instanceof ModuleOp outer ? outer.body().lastOp().orElse(top) : top;
    if (stray instanceof SpirvModuleOp
        && stray.previousOp().orElse(null) instanceof SpirvModuleOp) {
      throw new DiagnosticException(
          Diagnostic.error(
                  stray.location(), "a binary holds one 'spirv.module', and this is another")
              .withNote(
                  stray.location(),
                  "lowering gives one for each public function; make the others private"));
    }
    throw new DiagnosticException(
        Diagnostic.error(
            stray.location(),
            "expected one 'spirv.module' op and nothing else, got '"
                + stray.operationName()
                + "'"));
  }

  /**
   * Looks into a builtin module that holds one op, or that holds a GPU's code beside the host's,
   * which is not for the binary.
   */
  private static void gatherModules(ModuleOp outer, List<SpirvModuleOp> found) {
    if (outer.attribute("gpu.container_module").isPresent()) {
      outer.walk(SpirvModuleOp.class, found::add);
      return;
    }
    List<Operation> ops =
        outer.regions().stream()
            .flatMap(region -> region.blocks().stream())
            .flatMap(block -> block.operations().stream())
            .toList();
    Operation only = ops.size() == 1 ? ops.get(0) : outer;
    if (only instanceof SpirvModuleOp module) {
      found.add(module);
    } else if (ops.size() == 1 && only instanceof ModuleOp inner) {
      gatherModules(inner, found);
    }
  }
}
