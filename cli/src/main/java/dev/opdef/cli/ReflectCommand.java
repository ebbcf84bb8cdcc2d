package dev.opdef.cli;

import dev.opdef.cli.batch.Batch;
import dev.opdef.cli.batch.SpirvInput;
import dev.opdef.cli.call.Command;
import dev.opdef.cli.call.Options;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.reflect.Reflection;
import dev.opdef.tools.ReflectionJson;
import java.nio.charset.StandardCharsets;

/** {@code opdef reflect}: describes a SPIR-V module's interface as JSON. */
final class ReflectCommand implements Command {
  @Override
  public String name() {
    return "reflect";
  }

  @Override
  public String summary() {
    return "List a SPIR-V module's entry points, bindings and layouts as JSON.";
  }

  @Override
  public Action declare(Options options) {
    Batch batch = Batch.printingNoIr(options);
    return streams ->
        batch.run(
            streams,
            ".json",
            (chunk, remarks, out) -> {
              SpirvModuleOp module =
                  batch.readSpirv(chunk, remarks).orElseGet(() -> SpirvInput.parse(chunk));
              out.write(ReflectionJson.of(Reflection.of(module)).getBytes(StandardCharsets.UTF_8));
            });
  }
}
