package dev.opdef.cli;

import dev.opdef.cli.batch.Batch;
import dev.opdef.cli.batch.SpirvInput;
import dev.opdef.cli.batch.TextOptions;
import dev.opdef.cli.call.Command;
import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.call.Options;
import dev.opdef.spirv.SpirvBinary;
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
            byte[] binary =
                fromText
                    ? SpirvBinary.serialize(SpirvInput.parse(chunk), remarks)
                    : SpirvInput.binary(
                        chunk.source(),
                        toText
                            ? "--serialize-spirv makes one of MLIR, and spirv-as of assembly"
                            : "add --serialize-spirv to make one without names");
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
}
